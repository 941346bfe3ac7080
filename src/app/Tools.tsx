import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { openTool, useTool } from '~/components/tools';
import { IconButton } from '~/ui/Button';
import { deferred } from '~/ui/deferred';

const DIALOGS = {
  dice: deferred(async () => (await import('~/features/dice/DiceTray')).DiceTray),
  shortcuts: deferred(async () => (await import('~/features/shortcuts/ShortcutList')).ShortcutList),
};

export function DiceButton(): ReactElement {
  return (
    <IconButton label="Dice tray" look="quiet" onClick={() => openTool('dice')}>
      <Dices size={20} />
    </IconButton>
  );
}

export function OpenTool(): ReactElement | null {
  const tool = useTool();
  const Shown = tool && DIALOGS[tool];
  return Shown && <Shown onClose={() => openTool(null)} />;
}
