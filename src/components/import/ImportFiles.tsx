import type { ReactElement } from 'react';
import { Button } from '~/ui/Button';
import { FileButton } from '~/ui/FileButton';
import { openImport } from './request';

/** No `accept`: iOS would grey out the extensions that it does not know. */
export function ImportFiles({ label = 'Import files' }: { label?: string }): ReactElement {
  return <FileButton label={label} multiple onPick={(files) => openImport({ files })} />;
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
