import { partition, uniqBy } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { nameKey } from '~/rules/common/words';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { isDistant, touches } from './graph';
import type { GestaltGroup, Participant, Person } from './group';
import { gestaltName, hasRolled, inShape, withOnly } from './lineup';
import { membershipOf } from './membership';
import { profileOf, profileOfGuest } from './profile';
import type { Gestalt, Member } from './schema';

/** A gestalt as a device has it: stored whole or, with `across`, pieced together from its members' notes. */
export type Source = {
  gestalt: Gestalt;
  across?: { hostId: string; runsHere: boolean; people: ReadonlyMap<string, Omit<Person, 'character'>> };
};

/** Two copies of one character, or two guests of one name, are told apart by number. */
function namer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let n = 2; taken.has(nameKey(unique)); n++) unique = `${name} ${n}`;
    taken.add(nameKey(unique));
    return unique;
  };
}

export const hasJoined = ({ members }: Gestalt, characterId: string): boolean =>
  members.some((one) => one.characterId === characterId && one.roll?.result === 'success' && !one.cutOff);

export const numbersOf = (
  character: GurpsCharacter,
): Pick<Person, 'name' | 'psi'> & { rulings: GurpsRulings; away: boolean } => ({
  name: nameOf(character),
  psi: profileOf(character),
  rulings: character.rulings,
  away: character.binnedAt !== null,
});

/** The members, with those cut off who would have no way back even if the fainted woke and the absent returned. */
function withCutOff<M extends Member>(gestalt: Gestalt, members: M[], everyone: Participant[]): M[] {
  const participants = gestalt.members.flatMap((member) => {
    const one = everyone.find(({ id }) => id === member.id);
    return one ? { ...one, ...member, psi: { ...one.psi, unconscious: false } } : [];
  });
  const { within } = membershipOf({ gestalt, participants });
  return members.map((member) => ({ ...member, cutOff: !!member.roll && !within.has(member.id) }));
}

/** `all` is every gestalt that the device knows, since a psi can be in only one. */
export function assemble(
  { gestalt: whole, across }: Source,
  characters: readonly Character[],
  defaults: GurpsRulings,
  all: readonly Source[] = [],
): GestaltGroup {
  const held = new Map(characters.flatMap((row) => (row.system === 'gurps' ? [[row.id, row]] : [])));
  function personOf(
    { id, guest }: Member,
    character: GurpsCharacter | null,
  ): Omit<Person, 'character'> | undefined {
    if (across) return across.people.get(id);
    if (guest) return { name: nameOf(guest), psi: profileOfGuest(guest), rulings: null, here: true };
    return character ? { ...numbersOf(character), here: true } : undefined;
  }
  const unique = namer();
  const known = uniqBy(whole.members, ({ id, characterId }) => characterId ?? id).flatMap((member) => {
    const character = (!member.guest && held.get(member.characterId ?? '')) || null;
    const person = personOf(member, character);
    const other =
      character && all.find(({ gestalt }) => gestalt.id !== whole.id && hasJoined(gestalt, character.id));
    const otherGestalt = other ? (other.across ? 'Across tablets' : gestaltName(other.gestalt)) : null;
    return person ? { ...member, ...person, name: unique(person.name), character, otherGestalt } : [];
  });
  const staying = known.filter((member) => !member.away);
  const gestalt = withOnly(whole, new Set(staying.map(({ id }) => id)));
  const formed = hasRolled(gestalt) && (!across || staying.every((member) => member.roll));
  const everyone = known.map((member) => ({ ...member, distant: isDistant(member.id, gestalt.links) }));
  const [away, participants] = partition(
    formed ? withCutOff(whole, everyone, everyone) : everyone,
    (member) => !!member.away,
  );
  const size = across ? known.length : staying.length;
  const { hostId = null, runsHere = true } = across ?? {};
  return { gestalt, whole, participants, away, size, formed, hostId, runsHere, defaults };
}

/** What to store of `next`: it, with those who are away back in their places and links. */
export function withAway({ away, whole, gestalt }: GestaltGroup, next: Gestalt): Gestalt {
  if (away.length === 0) return next;
  const sameLinkUp = hasRolled(gestalt) && hasRolled(next);
  const members = [...next.members];
  for (const [place, member] of whole.members.entries()) {
    if (!away.some(({ id }) => id === member.id)) continue;
    members.splice(place, 0, sameLinkUp ? member : { ...member, roll: null, cutOff: false, failures: 0 });
  }
  const ids = new Set(members.map((member) => member.id));
  const theirs = whole.links.filter(
    (link) => away.some(({ id }) => touches(link, id)) && ids.has(link.fromId) && ids.has(link.toId),
  );
  const all = { ...next, members, links: [...next.links, ...theirs] };
  return hasRolled(next) ? all : inShape(all);
}

/** Makes it last that members are cut off. Across tablets a roll can still be undone, so each reading works that out. */
export const markCutOff = (group: GestaltGroup, next: Gestalt): Gestalt =>
  group.hostId
    ? next
    : {
        ...next,
        members: withCutOff(withAway(group, next), next.members, [...group.participants, ...group.away]),
      };
