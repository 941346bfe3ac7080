import { useNavigate } from '@tanstack/react-router';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShortcuts } from '~/components/shortcuts';
import { openTool, useTool } from '~/components/tools';
import { DiceTray } from '~/features/dice/DiceTray';
import { ShortcutList } from '~/features/shortcuts/ShortcutList';
import { step } from '~/store/actions';
import { IconButton } from '~/ui/Button';

const DIALOGS = { dice: DiceTray, shortcuts: ShortcutList };

export function DiceButton(): ReactElement {
  return (
    <IconButton label="Dice tray" look="quiet" onClick={() => openTool('dice')}>
      <Dices size={20} />
    </IconButton>
  );
}

const searchBox = (): HTMLElement | null => document.querySelector('main input[type=search]');

/** The dialogs and the keys that work on every page. */
export function Tools(): ReactElement | null {
  const navigate = useNavigate();
  useShortcuts({
    undo: () => step('undo'),
    redo: () => step('redo'),
    dice: () => openTool('dice'),
    shortcuts: () => openTool('shortcuts'),
    async search() {
      if (!searchBox()) await navigate({ to: '/characters' });
      requestAnimationFrame(() => searchBox()?.focus());
    },
  });
  const tool = useTool();
  const Shown = tool && DIALOGS[tool];
  return Shown && <Shown onClose={() => openTool(null)} />;
}
