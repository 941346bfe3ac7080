import { type ComponentProps, type ReactElement, useState } from 'react';
import { classes } from './classes';
import styles from './Field.module.css';
import { FloatingKeypad } from './Keypad';

type Props = Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
  text: string;
  onText: (text: string) => void;
  signed?: boolean;
};

/** A whole number as people type it, or undefined. */
export function parseWhole(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-');
  // Adding 0 turns −0 into 0.
  return /^[-+]?\d+$/.test(plain) ? Number(plain) + 0 : undefined;
}

/** A text box for a number. A touch opens the app's keypad, and never the system keyboard. */
export function NumberInput({
  text,
  onText,
  signed = false,
  className,
  onBlur,
  onKeyDown,
  ...rest
}: Props): ReactElement {
  const [anchor, setAnchor] = useState<HTMLInputElement | null>(null);
  return (
    <>
      <input
        type="text"
        inputMode="none"
        autoComplete="off"
        className={classes(styles.input, styles.number, className)}
        value={text}
        onChange={(event) => onText(event.target.value)}
        onFocus={(event) => event.target.select()}
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          setAnchor(currentTarget);
        }}
        onKeyDown={(event) => {
          setAnchor(null);
          onKeyDown?.(event);
        }}
        onBlur={(event) => {
          setAnchor(null);
          onBlur?.(event);
        }}
        {...rest}
      />
      {anchor && <FloatingKeypad anchor={anchor} text={text} signed={signed} onText={onText} />}
    </>
  );
}
