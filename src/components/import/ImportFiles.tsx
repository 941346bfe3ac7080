import type { ReactElement } from 'react';
import { Button } from '~/ui/Button';
import { FileButton } from '~/ui/FileButton';
import { type ImportRequest, openImport } from './request';

type Taking = Pick<ImportRequest, 'take'>;

/** No `accept`: iOS would grey out the extensions that it does not know. */
export function ImportFiles({ label = 'Import files', take }: Taking & { label?: string }): ReactElement {
  return <FileButton label={label} multiple onPick={(files) => openImport({ files, take })} />;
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

const STAT_BLOCK_BOX = {
  title: 'Paste a stat block',
  label: 'Stat block',
  hint: 'Paste one or several, from a book, a website or a character builder: 3.0, 3.5 or Pathfinder 1.\nOr type lines such as “Name: Goblin”, “hp: 5”, “AC: 15” and “Attack: spear +2 (1d6)”.',
};

export function PasteStatBlock({ take }: Taking): ReactElement {
  return <Button onClick={() => openImport({ box: STAT_BLOCK_BOX, take })}>Paste a stat block</Button>;
}
