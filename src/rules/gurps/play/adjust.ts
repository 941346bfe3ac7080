import { playable } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITY_NAMES, type Quantity, report } from '~/rules/common/report';
import { figure, signed } from '~/rules/common/words';
import { fatigueToll } from '~/rules/gurps/body/fatigue';
import { failuresOf, setFailures } from '~/rules/gurps/psi/attempt';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { keepAlive } from './consequences';
import { happening } from './events';
import { reconcile } from './reconcile';
import { besides, isPastSaving, maximums, minimums, POOLS, readings } from './status';

/** Moves what is left in a pool by `delta`, as far as the pool allows. FP lost this way cost HP like any others. */
export function adjustPool(
  before: GurpsCharacter,
  quantity: Quantity,
  delta: number,
): Outcome<GurpsCharacter> {
  const name = QUANTITY_NAMES[quantity];
  const pool = POOLS.find((known) => known === quantity) ?? refuse(`A GURPS character has no ${name}.`);
  if (!Number.isInteger(delta) || delta === 0) refuse(`Change ${name} by a whole number.`);
  const left = readings(before)[pool];
  const moved =
    Math.min(maximums(before.sheet)[pool], Math.max(minimums(before.sheet)[pool], left + delta)) - left;
  if (moved === 0) refuse(`${name} cannot go ${delta > 0 ? 'above' : 'below'} ${figure(left)}.`);

  const changed = playable(before);
  const harm = pool === 'fp' && moved < 0 ? fatigueToll(before, -delta).hp : 0;
  changed.play.spent[pool] -= moved;
  changed.play.spent.hp += harm;
  // Lifting the dead back over the line by hand is taking the death back.
  if (isPastSaving(before)) changed.play.dead = isPastSaving(changed);
  const { character, events } = reconcile(before, changed);
  if (harm > 0)
    events.unshift(happening(character, `With no FP left, that also costs ${harm} HP.`, 'weakened'));
  return { character, report: report('pool', `${name} ${signed(moved)}`, { events }) };
}

export function adjustFailures(
  before: GurpsCharacter,
  abilityId: string,
  delta: number,
): Outcome<GurpsCharacter> {
  const { name } = abilityById(before.sheet, abilityId);
  const character = playable(before);
  setFailures(character, abilityId, failuresOf(before, abilityId) + delta);
  return { character, report: report('pool', `${name} failures ${signed(delta)}`, { power: name }) };
}

export const setCombat = (character: GurpsCharacter, inCombat: boolean): Outcome<GurpsCharacter> => ({
  character: { ...character, play: { ...character.play, inCombat } },
  report: report('note', inCombat ? 'Combat begins' : 'Combat ends'),
});

export const STATES = ['stunned', 'knockedOut', 'exhausted', 'mortallyWounded', 'dead'] as const;
type State = (typeof STATES)[number];

export const STATE_NAMES: Record<State, string> = {
  stunned: 'Stunned',
  knockedOut: 'Unconscious from injury',
  exhausted: 'Down from fatigue',
  mortallyWounded: 'Mortally wounded',
  dead: 'Dead',
};

/** The GM's call, such as waking someone who was knocked out. */
export function setState(before: GurpsCharacter, state: State, on: boolean): Outcome<GurpsCharacter> {
  const changed = playable(before);
  if (state === 'exhausted') changed.play.exhausted = on ? (changed.play.exhausted ?? 'collapsed') : null;
  else changed.play[state] = on;
  if (state === 'dead') keepAlive(changed);
  const { character, events } = reconcile(before, changed);
  if (!!character.play[state] !== on) {
    refuse(
      state === 'stunned' ? `${before.name} is unconscious.` : 'That follows from FP. Change those first.',
    );
  }
  const title = on ? STATE_NAMES[state] : `No longer ${STATE_NAMES[state].toLowerCase()}`;
  return { character, report: report('pool', title, { events }) };
}

/** Stops keeping an ability up. */
export function release(before: GurpsCharacter, abilityId: string): Outcome<GurpsCharacter> {
  const { name } = abilityById(before.sheet, abilityId);
  const kept = besides(before.play.kept, abilityId);
  if (kept.length === before.play.kept.length) refuse(`${name} is not being kept up.`);
  return {
    character: { ...before, play: { ...before.play, kept } },
    report: report('power', `Release ${name}`, { power: name }),
  };
}
