import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { Button } from './Button';
import styles from './Keypad.module.css';

type Props = {
  anchor: HTMLInputElement;
  signed: boolean;
  onText: (text: string) => void;
  onClose: () => void;
};

const MARGIN = 8;

/** Floats by its input without taking focus or blocking the page, so the next tap can be the action. */
export function Keypad({ anchor, signed, onText, onClose }: Props): ReactElement {
  const ref = useRef<HTMLFieldSetElement>(null);
  const fresh = useRef(true);

  useLayoutEffect(() => {
    const pad = ref.current;
    if (!pad) return;
    const box = anchor.getBoundingClientRect();
    const above = box.top - pad.offsetHeight - MARGIN;
    const left = box.left + (box.width - pad.offsetWidth) / 2;
    pad.style.top = `${above >= MARGIN ? above : Math.min(box.bottom + MARGIN, innerHeight - pad.offsetHeight)}px`;
    pad.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - pad.offsetWidth - MARGIN))}px`;
  }, [anchor]);

  useEffect(() => {
    const closeFromOutside = ({ target }: PointerEvent): void => {
      if (target !== anchor && !ref.current?.contains(target as Node)) onClose();
    };
    document.addEventListener('pointerdown', closeFromOutside);
    return () => document.removeEventListener('pointerdown', closeFromOutside);
  }, [anchor, onClose]);

  const key = (face: string, edit: (text: string) => string, label?: string): ReactElement => (
    <Button
      key={face}
      aria-label={label}
      tabIndex={-1}
      onClick={() => {
        // The first digit replaces what was there, as on a calculator.
        onText(edit(fresh.current && !label ? '' : anchor.value));
        fresh.current = false;
      }}
    >
      {face}
    </Button>
  );
  const digit = (face: string): ReactElement => key(face, (text) => text + face);
  return (
    <fieldset
      ref={ref}
      className={styles.keypad}
      aria-label="Keypad"
      onMouseDown={(event) => event.preventDefault()}
    >
      {[...'123456789'].map(digit)}
      {signed
        ? key('±', (text) => (/^[-−]/.test(text) ? text.slice(1) : `−${text}`), 'Change sign')
        : key('C', () => '', 'Clear')}
      {digit('0')}
      {key('⌫', (text) => text.slice(0, -1), 'Backspace')}
      <Button look="primary" tabIndex={-1} className={styles.done} onClick={onClose}>
        Done
      </Button>
    </fieldset>
  );
}
