import { useEffect, useEffectEvent } from 'react';
import { tinykeys } from 'tinykeys';
import { preference } from '~/platform/preference';

/** Each shortcut's keys as tinykeys reads them, the first of which is the one listed, and what it does. */
export const SHORTCUTS = {
  undo: { keys: ['$mod+Z'], does: 'Undo' },
  redo: { keys: ['$mod+Shift+Z', 'Control+Y'], does: 'Redo' },
  round: { keys: ['R'], does: 'Pass a round' },
  tenMinutes: { keys: ['T'], does: 'Pass ten minutes' },
  hour: { keys: ['H'], does: 'Pass an hour' },
  moreTime: { keys: ['M'], does: 'Pass any span of time' },
  search: { keys: ['/', 'Shift+/'], does: 'Search this page, or else the characters' },
  dice: { keys: ['D'], does: 'Open the dice tray' },
  shortcuts: { keys: ['?', 'Shift+?'], does: 'Show this list' },
} as const;

type Shortcut = keyof typeof SHORTCUTS;

/** Speech input and some switches type letters, so single keys can be turned off. */
export const SINGLE_KEYS = 'singleKeys';

export const singleKeysOn = (): boolean => preference(SINGLE_KEYS) !== false;

/** A text field has an undo of its own, and needs its letters. */
const TEXT_FIELD = 'input:not([type=checkbox], [type=radio], [type=file]), textarea';

function isMeant({ target, defaultPrevented, ctrlKey, metaKey, repeat }: KeyboardEvent): boolean {
  if (defaultPrevented || (target instanceof Element && target.matches(TEXT_FIELD))) return false;
  if (ctrlKey || metaKey) return true;
  const isBusy = repeat || target instanceof HTMLSelectElement || document.querySelector('dialog[open]');
  return !isBusy && singleKeysOn();
}

/** Binds shortcuts for as long as the component is shown. */
export function useShortcuts(actions: Partial<Record<Shortcut, () => unknown>>): void {
  const run = useEffectEvent((name: Shortcut, event: KeyboardEvent): void => {
    if (!actions[name] || !isMeant(event)) return;
    event.preventDefault();
    actions[name]();
  });
  useEffect(() => {
    const bindings = Object.entries(SHORTCUTS).flatMap(([name, { keys }]) =>
      keys.map((key) => [key, (event: KeyboardEvent) => run(name as Shortcut, event)]),
    );
    return tinykeys(window, Object.fromEntries(bindings));
  }, []);
}
