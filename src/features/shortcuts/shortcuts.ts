import { openTool } from '~/components/tools';
import { preference } from '~/platform/preference';
import { step } from '~/store/actions';

/** Speech input and some switches type letters, so single keys can be turned off. */
export const SINGLE_KEYS = 'singleKeys';

export const singleKeysOn = (): boolean => preference(SINGLE_KEYS) !== false;

/** Presses the page's own button, so that a key does just what a tap would. */
const press = (label: string) => (): void =>
  [...document.querySelectorAll<HTMLElement>('footer > button')]
    .find((button) => button.textContent === label)
    ?.click();

const searchBox = (): HTMLElement | null => document.querySelector('main input[type=search]');

async function search(openRoster: () => Promise<void>): Promise<void> {
  if (!searchBox()) await openRoster();
  requestAnimationFrame(() => searchBox()?.focus());
}

type Key = [key: string, does: string, run: (openRoster: () => Promise<void>) => unknown];

export const KEYS: Key[] = [
  ['r', 'Pass a round', press('+1 round')],
  ['t', 'Pass ten minutes', press('+10 min')],
  ['h', 'Pass an hour', press('+1 hour')],
  ['m', 'Pass any span of time', press('More time')],
  ['/', 'Search this page, or else the characters', search],
  ['d', 'Open the dice tray', () => openTool('dice')],
  ['?', 'Show this list', () => openTool('shortcuts')],
];

/** A text field has an undo of its own, and needs its letters. */
const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('input:not([type=checkbox], [type=radio], [type=file]), textarea');

function actionFor(event: KeyboardEvent): Key[2] | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === 'z') return () => step(event.shiftKey ? 'redo' : 'undo');
    return key === 'y' && event.ctrlKey ? () => step('redo') : undefined;
  }
  const busy =
    event.repeat || event.target instanceof HTMLSelectElement || document.querySelector('dialog[open]');
  return busy || !singleKeysOn() ? undefined : KEYS.find(([known]) => known === key)?.[2];
}

export function runShortcut(event: KeyboardEvent, openRoster: () => Promise<void>): void {
  const action = !event.defaultPrevented && !event.altKey && !isTyping(event.target) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action(openRoster);
}
