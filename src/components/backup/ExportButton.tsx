import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { exportCharacter } from '~/platform/exports';
import { reportUnwritten } from '~/platform/files';
import { Button, type Look } from '~/ui/Button';

type Props = { id: string; label?: string; look?: Look };

export function ExportButton({ id, label = 'Export', look }: Props): ReactElement {
  return (
    <Button look={look} onClick={() => exportCharacter(id).catch(reportUnwritten)}>
      <Download size={18} /> {label}
    </Button>
  );
}
