import type { Character } from './character';
import { carriedItems, type Item, withContents } from './common/body/gear';
import { LIMITS } from './common/data/limits';
import { patched, rowById } from './common/data/rows';
import { refuse } from './common/refusal';
import { type Aftermath, eventAt, type Outcome, report } from './common/report';
import { counted, signed } from './common/words';
import { rulesOf } from './systems';

function changeItem<C extends Character>(
  before: C,
  id: string,
  changed: Partial<Item>,
  title: string,
  news: string,
): Outcome<C> {
  const { sheet, play } = before;
  const edited: C = { ...before, sheet: { ...sheet, gear: patched(sheet.gear, id, changed) } };
  const { character, events }: Aftermath<C> = sheet.gear.some((item) => item.changes?.length)
    ? rulesOf<C>(before).reconcile(before, edited)
    : { character: edited, events: [] };
  return {
    character,
    report: report('gear', title, { events: [eventAt(play.clock, 'info', news), ...events] }),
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
  const title = field === 'uses' && now === left - 1 ? `Use ${name}` : `${name} ${signed(now - left)}`;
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

/** Spends one of an item's uses or, if it has none, one of the item. */
export function spendItem<C extends Character>(before: C, id: string): Outcome<C> {
  const { name, uses } = rowById(before.sheet.gear, id);
  const { character, report } = adjustItem(before, id, uses ? 'uses' : 'quantity', -1);
  return { character, report: { ...report, title: `Use ${name}` } };
}

/** Picking up something from a container that was put down takes it out of the container. */
export function carryItem<C extends Character>(character: C, id: string, carried: boolean): Outcome<C> {
  const { gear } = character.sheet;
  const { name, containerId } = rowById(gear, id);
  const container = gear.find((item) => item.id === containerId);
  const leaves = carried && container && !carriedItems(gear).includes(container);
  const inside = withContents(gear, id).size - 1;
  const state = carried ? 'Now carried' : 'No longer carried';
  return changeItem(
    character,
    id,
    { carried, ...(leaves && { containerId: undefined }) },
    `${carried ? 'Carry' : 'Put down'} ${name}`,
    `${state}${inside > 0 ? `, with the ${counted(inside, 'item')} in it` : ''}${leaves ? `, out of ${container.name}` : ''}.`,
  );
}

export function stowItem<C extends Character>(character: C, id: string, stowed: boolean): Outcome<C> {
  const { name } = rowById(character.sheet.gear, id);
  const title = `${stowed ? 'Stow' : 'Equip'} ${name}`;
  return changeItem(
    character,
    id,
    { stowed: stowed || undefined },
    title,
    stowed ? 'No longer in use.' : 'Now in use.',
  );
}
