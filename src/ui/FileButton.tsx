import type { ReactElement } from 'react';
import { buttonClass } from './Button';
import { classes } from './classes';
import styles from './FileButton.module.css';

type Props = {
  label: string;
  accept?: string;
  multiple?: boolean;
  onPick: (files: File[]) => unknown;
};

export function FileButton({ label, onPick, ...rest }: Props): ReactElement {
  // Not React's onChange, which would lose the files if the page were drawn afresh while the picker is open.
  function listen(input: HTMLInputElement | null): void {
    if (!input) return;
    input.onchange = () => {
      if (input.files?.length) onPick([...input.files]);
      // So that picking the same file again counts as a change.
      input.value = '';
    };
  }
  return (
    <label className={classes(buttonClass(), styles.picker)}>
      {label}
      <input type="file" ref={listen} {...rest} />
    </label>
  );
}
