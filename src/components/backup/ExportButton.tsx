import type { ReactElement } from 'react';
import { Button, type Look } from '~/ui/Button';
import { withExports } from './lazy-exports';

type Props = { id: string; label?: string; look?: Look };

export function ExportButton({ id, label = 'Export', look }: Props): ReactElement {
  return (
    <Button look={look} onClick={() => withExports(({ exportCharacter }) => exportCharacter(id))}>
      {label}
    </Button>
  );
}
