import { runCommand } from '~/rules/command';
import { addMember, newGestalt } from '~/rules/gurps/gestalt/arrange';
import { assemble, withAway } from '~/rules/gurps/gestalt/assemble';
import { linkUp } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { newsFor } from '~/rules/gurps/gestalt/news';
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
  return assemble({ gestalt: { ...gestalt, ...fields } }, characters, DEFAULT_GURPS_RULINGS);
}

/** "A-B B~C": A touches B, who has a mental link with C. */
export const drawn = (links) => ({
  shape: null,
  links: links
    .split(' ')
    .map(([fromId, mark, toId]) => ({ fromId, toId, kind: mark === '-' ? 'touch' : 'mental' })),
});

const charactersOf = (group) =>
  [...group.participants, ...group.away].flatMap((member) => member.character ?? []);

/** Runs what a rule returned as the store does: its commands, and then the news for each member. */
export function act(group, move, roller = loaded()) {
  const characters = new Map(charactersOf(group).map((one) => [one.id, one]));
  const outcomes = [];
  function run(id, command) {
    const outcome = runCommand(characters.get(id), command, { roller, now: 0 });
    characters.set(id, outcome.character);
    outcomes.push(outcome);
    return [id, outcome];
  }
  const gestalt = move.commands
    ? move.gestalt(new Map(move.commands.map(([id, one]) => run(id, one))))
    : move;
  const read = () =>
    assemble({ gestalt: withAway(group, gestalt) }, [...characters.values()], group.defaults);
  const after = read();
  for (const one of [...characters.values()])
    for (const news of newsFor(one, [group], [after])) run(one.id, news);
  return { group: read(), outcomes };
}

/** The group as it is read after an action. */
export const reread = (group, move) => act(group, move).group;

/** The group as it is read once one member's character has been changed. */
export const editing = (group, name, revise) =>
  assemble(
    { gestalt: group.whole },
    charactersOf(group).flatMap((one) => (one.name === name ? (revise(one) ?? []) : one)),
    group.defaults,
  );

export const [JOINS, FAILS, FUMBLES] = [5, 16, 18];

/** Everyone succeeds but those with a total in `dice`. */
export const link = (group, dice = {}) =>
  linkUp(group, new Map(group.participants.map(({ id }) => [id, dice[id] ?? JOINS])), loaded());

export const linked = (group, dice = {}) => reread(group, link(group, dice));

export const roles = (group) => Object.fromEntries(membershipOf(group).roles);

export const joined = (group) =>
  membershipOf(group)
    .joined.map((member) => member.name)
    .join('');
