import { Outlet, useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { useShortcuts } from '~/components/page/shortcuts';
import { openTool, useTool } from '~/components/page/tools';
import { StepHistory } from '~/components/page/UndoButtons';
import { DiceTray } from '~/features/dice/DiceTray';
import { Timekeeper } from '~/features/meditation/Timekeeper';
import { ShortcutList } from '~/features/shortcuts/ShortcutList';
import { step } from '~/store/actions/undo';
import { leaveField } from '~/store/engine/typing';
import { isSitting, useStore } from '~/store/store';
import { LinkGate } from './LinkGate';

const DIALOGS = { dice: DiceTray, shortcuts: ShortcutList };

function OpenTool(): ReactElement | null {
  const tool = useTool();
  const Shown = tool && DIALOGS[tool];
  return Shown && <Shown onClose={() => openTool(null)} />;
}

function Timers(): ReactElement | null {
  const any = useStore((state) => [...state.characters.values()].some(isSitting));
  return any ? <Timekeeper /> : null;
}

const searchBox = (): HTMLElement | null => document.querySelector('main input[type=search]');

/** What runs beside every page but a first visit's: Undo, timers, keys and tools. It brings in the rules. */
export function Shell(): ReactElement {
  const navigate = useNavigate();
  useShortcuts({
    undo: () => step('undo'),
    redo: () => step('redo'),
    async search() {
      if (!searchBox()) await navigate({ to: '/characters' });
      requestAnimationFrame(() => searchBox()?.focus());
    },
  });
  useEffect(() => {
    document.addEventListener('focusout', leaveField);
    return () => document.removeEventListener('focusout', leaveField);
  }, []);
  return (
    <StepHistory value={step}>
      <Timers />
      <LinkGate />
      <Outlet />
      <OpenTool />
    </StepHistory>
  );
}
