import { X } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';
import { oneAtATime } from './taps';

export type Look = 'plain' | 'primary' | 'quiet' | 'danger';

/** Makes a link or a label look like a button. */
export const buttonClass = (look: Look = 'plain'): string => classes(styles.button, styles[look]);

type Props = ComponentProps<'button'> & {
  look?: Look;
  large?: boolean;
  /** Meant to be tapped again and again, as a stepper is. Any other button ignores a double tap. */
  repeats?: boolean;
};

/** Return a save's promise from `onClick`, and the button cannot be pressed again until that is over. */
export function Button({ look, large, repeats, onClick, className, ...rest }: Props): ReactElement {
  return (
    <button
      type="button"
      className={classes(buttonClass(look), large && styles.large, className)}
      data-repeats={repeats || undefined}
      onClick={repeats ? onClick : onClick && oneAtATime(onClick)}
      {...rest}
    />
  );
}

export function IconButton({ label, className, ...rest }: Props & { label: string }): ReactElement {
  return <Button aria-label={label} title={label} className={classes(styles.icon, className)} {...rest} />;
}

/** A button that stays pressed. */
export function Chip({ on, ...rest }: Props & { on: boolean }): ReactElement {
  return <Button aria-pressed={on} {...rest} />;
}

/** The cross that takes a row out of a list, or undoes a choice. */
export function RemoveButton(props: Props & { label: string }): ReactElement {
  return (
    <IconButton look="quiet" {...props}>
      <X size={18} />
    </IconButton>
  );
}
