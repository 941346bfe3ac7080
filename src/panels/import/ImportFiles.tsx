import type { ReactElement } from 'react';
import { Button, buttonClass } from '~/ui/Button';
import { classes } from '~/ui/classes';
import styles from './ImportFiles.module.css';
import { openImport } from './request';

export function ImportFiles(): ReactElement {
  return (
    <label className={classes(buttonClass(), styles.picker)}>
      Import files
      {/* No `accept`: iOS would grey out the extensions that it does not know. */}
      <input
        type="file"
        multiple
        onChange={({ target }) => {
          if (target.files?.length) openImport({ files: [...target.files] });
          // So that picking the same file again counts as a change.
          target.value = '';
        }}
      />
    </label>
  );
}

const BOX = {
  title: 'Import pasted text',
  label: 'Text',
  hint: 'Paste a character that was copied from Mindkeep.',
};

/** A tablet has no Ctrl+V. */
export function PasteButton(): ReactElement {
  return <Button onClick={() => openImport({ box: BOX })}>Paste</Button>;
}
