import type { ComponentProps, ReactElement } from 'react';
import styles from './Button.module.css';
import { classes } from './classes';

export type Look = 'plain' | 'primary' | 'quiet' | 'danger';

/** Makes a link or a label look like a button. */
export const buttonClass = (look: Look = 'plain'): string => classes(styles.button, styles[look]);

type Props = ComponentProps<'button'> & { look?: Look; large?: boolean };

export function Button({ look, large, className, ...rest }: Props): ReactElement {
  return (
    <button
      type="button"
      className={classes(buttonClass(look), large && styles.large, className)}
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
