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
  return (
    <label className={classes(buttonClass(), styles.picker)}>
      {label}
      <input
        type="file"
        onChange={({ target }) => {
          if (target.files?.length) onPick([...target.files]);
          // So that picking the same file again counts as a change.
          target.value = '';
        }}
        {...rest}
      />
    </label>
  );
}
