import { addMember, newGestalt } from '~/rules/gurps/gestalt/arrange';
import { assemble, withBinned } from '~/rules/gurps/gestalt/group';
import { linkUp } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { DEFAULT_GURPS_RULINGS } from '~/rules/gurps/schema';
import { loaded } from '../../../dice';
import { telepath } from '../telepath';

export const guest = (name, fields = {}) => ({
  name,
  skill: 10,
  linkSkill: 10,
  reach: 'twoWay',
  familiarity: false,
  powers: ['Telepathy'],
  abilities: [],
  ...fields,
});

export const stored = (name, rulings = {}) => ({ ...telepath(rulings), id: `character ${name}`, name });

/** A group of guests and characters, whose member ids are their names. A letter stands for a plain guest. */
export function groupOf(people, fields = {}) {
  const all = [...people].map((one) => (typeof one === 'string' ? guest(one) : one));
  const gestalt = all.reduce(
    (sofar, one) =>
      addMember(sofar, one.sheet ? { id: one.name, characterId: one.id } : { id: one.name, guest: one }),
    { ...newGestalt('gestalt'), ...fields },
  );
  const characters = all.filter((one) => one.sheet);
  return assemble({ ...gestalt, ...fields }, characters, DEFAULT_GURPS_RULINGS);
}

/** "A-B B~C": A touches B, who has a mental link with C. */
export const drawn = (links) => ({
  shape: null,
  links: links
    .split(' ')
    .map(([fromId, mark, toId]) => ({ fromId, toId, kind: mark === '-' ? 'touch' : 'mental' })),
});

const charactersOf = (group) => [...group.seats, ...group.binned].flatMap((seat) => seat.character ?? []);

/** The group as it is read after an action. */
export const reread = (group, { gestalt, outcomes = [] }) =>
  assemble(
    withBinned(group, gestalt),
    [...charactersOf(group), ...outcomes.map((one) => one.character)],
    group.defaults,
  );

/** The group as it is read once one member's character has been changed. */
export const editing = (group, name, revise) =>
  assemble(
    group.stored,
    charactersOf(group).flatMap((one) => (one.name === name ? (revise(one) ?? []) : one)),
    group.defaults,
  );

export const [JOINS, FAILS, FUMBLES] = [5, 16, 18];

/** Everyone succeeds but those with a total in `dice`. */
export const link = (group, dice = {}) =>
  linkUp(group, new Map(group.seats.map(({ id }) => [id, dice[id] ?? JOINS])), loaded());

export const linked = (group, dice = {}) => reread(group, link(group, dice));

export const roles = (group) => Object.fromEntries(membershipOf(group).roles);

export const joined = (group) =>
  membershipOf(group)
    .joined.map((seat) => seat.name)
    .join('');
