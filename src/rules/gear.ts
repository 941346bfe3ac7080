import type { Character } from './character';
import type { Item } from './common/body/gear';
import { LIMITS } from './common/data/limits';
import { patched, rowById } from './common/data/rows';
import { refuse } from './common/refusal';
import { eventAt, type Outcome, report } from './common/report';
import { counted, signed } from './common/words';

function changeItem<C extends Character>(
  before: C,
  id: string,
  changed: Partial<Item>,
  title: string,
  news: string,
): Outcome<C> {
  const { sheet, play } = before;
  return {
    character: { ...before, sheet: { ...sheet, gear: patched(sheet.gear, id, changed) } },
    report: report('gear', title, { events: [eventAt(play.clock, 'info', news)] }),
  };
}

/** Moves a count as far as it can go toward `delta`. */
export function adjustItem<C extends Character>(
  character: C,
  id: string,
  field: 'uses' | 'quantity',
  delta: number,
): Outcome<C> {
  const item = rowById(character.sheet.gear, id);
  const { name } = item;
  const { left, most } =
    field === 'quantity'
      ? { left: item.quantity, most: LIMITS.amount }
      : (item.uses ?? refuse(`${name} has no uses to count.`));
  if (delta === 0) refuse('Choose how many.');
  const now = Math.max(0, Math.min(Math.max(most, left), left + delta));
  if (now === left) refuse(delta < 0 ? `${name}: there are none left.` : `${name} holds no more.`);
  const title = now === left - 1 ? `Use ${name}` : `${name} ${signed(now - left)}`;
  return field === 'quantity'
    ? changeItem(character, id, { quantity: now }, title, `${now} left.`)
    : changeItem(
        character,
        id,
        { uses: { left: now, most } },
        title,
        `${now} of ${counted(most, 'use')} left.`,
      );
}

export function carryItem<C extends Character>(character: C, id: string, carried: boolean): Outcome<C> {
  const { name } = rowById(character.sheet.gear, id);
  const title = `${carried ? 'Carry' : 'Put down'} ${name}`;
  return changeItem(character, id, { carried }, title, carried ? 'Now carried.' : 'No longer carried.');
}
