import { Link, useNavigate } from '@tanstack/react-router';
import { Copy, History, Printer, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { duplicate, setBinned } from '~/store/actions/roster';
import { Button, buttonClass } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { CopyStatBlock } from './CopyStatBlock';

type Props = { id: string; name: string; onClose: () => void };

export function CharacterMenu({ id, name, onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const thenRoster = useFinish(() => navigate({ to: '/characters' }));
  return (
    <Dialog title={name} onClose={onClose}>
      <Link to="/characters/$id/print" params={{ id }} className={buttonClass()} onClick={onClose}>
        <Printer size={18} /> Print
      </Link>
      <CopyStatBlock />
      <Link to="/characters/$id/restore" params={{ id }} className={buttonClass()} onClick={onClose}>
        <History size={18} /> Restore points
      </Link>
      <Button onClick={() => thenRoster(() => duplicate(id, name))}>
        <Copy size={18} /> Duplicate
      </Button>
      <Button look="danger" onClick={() => thenRoster(() => setBinned(id, name, true))}>
        <Trash2 size={18} /> Delete to the bin
      </Button>
    </Dialog>
  );
}
