import { Delete } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { Button } from './Button';
import styles from './Keypad.module.css';

type Props = { text: string; signed?: boolean; onText: (text: string) => void };

const MINUS = /^[-−]/;

/** The digits, laid out in the page. It never takes focus from the box that it types into. */
export function Keypad({ text, signed, onText }: Props): ReactElement {
  // As on a calculator, the first digit replaces the number that was there. It keeps only a sign chosen here.
  const beforeFirstDigit = useRef<string | null>('');
  const edit = (next: string): void => {
    beforeFirstDigit.current = null;
    onText(next);
  };
  const changeSign = (): void => {
    const sign = MINUS.test(text) ? '' : '−';
    if (beforeFirstDigit.current !== null) beforeFirstDigit.current = sign;
    onText(sign + text.replace(MINUS, ''));
  };
  const key = (face: ReactNode, press: () => void, label?: string): ReactElement => (
    <Button key={label ?? `${face}`} repeats aria-label={label} tabIndex={-1} onClick={press}>
      {face}
    </Button>
  );
  const digit = (face: string): ReactElement =>
    key(face, () => edit((beforeFirstDigit.current ?? text) + face));
  return (
    <fieldset className={styles.keys} aria-label="Keypad" onMouseDown={(event) => event.preventDefault()}>
      {[...'123456789'].map(digit)}
      {signed ? key('±', changeSign, 'Change sign') : key('Clear', () => edit(''))}
      {digit('0')}
      {key(<Delete size={20} />, () => edit(text.slice(0, -1)), 'Backspace')}
    </fieldset>
  );
}

const MARGIN = 8;

/** Floats by its input without blocking the page, so the next tap can be the action. It ends by leaving the input. */
export function FloatingKeypad({ anchor, ...keys }: Props & { anchor: HTMLInputElement }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const pad = ref.current;
    if (!pad) return;
    const box = anchor.getBoundingClientRect();
    const above = box.top - pad.offsetHeight - MARGIN;
    const left = box.left + (box.width - pad.offsetWidth) / 2;
    pad.style.top = `${above >= MARGIN ? above : Math.min(box.bottom + MARGIN, innerHeight - pad.offsetHeight)}px`;
    pad.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - pad.offsetWidth - MARGIN))}px`;
  }, [anchor]);

  // Safari moves no focus to a button, so a tap elsewhere would not leave the input by itself.
  useEffect(() => {
    const leaveFromOutside = ({ target }: PointerEvent): void => {
      if (target !== anchor && !ref.current?.contains(target as Node)) anchor.blur();
    };
    document.addEventListener('pointerdown', leaveFromOutside);
    return () => document.removeEventListener('pointerdown', leaveFromOutside);
  }, [anchor]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps focus in the input.
    <div ref={ref} className={styles.floating} onMouseDown={(event) => event.preventDefault()}>
      <Keypad {...keys} />
      <Button look="primary" tabIndex={-1} onClick={() => anchor.blur()}>
        Done
      </Button>
    </div>
  );
}
