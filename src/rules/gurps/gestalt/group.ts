import { partition } from 'es-toolkit';
import { type Character, nameOf } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { nameKey } from '~/rules/common/words';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { isDistant, touches } from './graph';
import { gestaltName, inShape, isLinked, withOnly } from './lineup';
import { type PsiProfile, profileOf, profileOfGuest } from './profile';
import type { Gestalt, Member } from './schema';

/** A member as they are now. No two in a group have the same `name`. */
export type Seat = Member & {
  name: string;
  psi: PsiProfile;
  character: GurpsCharacter | null;
  /** Null for a guest. */
  rulings: GurpsRulings | null;
  distant: boolean;
  /** The name of another gestalt that they have joined. */
  otherGestalt: string | null;
};

/** A gestalt read together with its characters. Every rule starts here, so none sees a member who is gone. */
export type GestaltGroup = {
  gestalt: Gestalt;
  seats: Seat[];
  /** How many members were left out because their characters are binned or gone. */
  absent: number;
  /** Those of them who are only in the bin, and keep their place in the `stored` gestalt. */
  binned: Seat[];
  stored: Gestalt;
  linked: boolean;
  /** Those of the device, which a guest who leads follows. */
  defaults: GurpsRulings;
};

export const characterIdsOf = ({ members }: Gestalt): string[] =>
  members.flatMap((member) => member.characterId ?? []);

/** Two copies of one character, or two guests of one name, are told apart by number. */
export function namer(): (name: string) => string {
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

/** `all` is every gestalt on the device, since a psi can be in only one. */
export function assemble(
  stored: Gestalt,
  characters: readonly Character[],
  defaults: GurpsRulings,
  all: readonly Gestalt[] = [],
): GestaltGroup {
  const unseated = new Map(characters.flatMap((row) => (row.system === 'gurps' ? [[row.id, row]] : [])));
  const unique = namer();
  const known = stored.members.flatMap((member): Omit<Seat, 'distant'>[] => {
    const { characterId, guest } = member;
    if (guest) {
      const psi = profileOfGuest(guest);
      return [
        { ...member, name: unique(nameOf(guest)), psi, character: null, rulings: null, otherGestalt: null },
      ];
    }
    const character = characterId && unseated.get(characterId);
    if (!character) return [];
    unseated.delete(character.id);
    const other = all.find((one) => one.id !== stored.id && hasJoined(one, character.id));
    const otherGestalt = other ? gestaltName(other) : null;
    return [
      {
        ...member,
        name: unique(nameOf(character)),
        psi: profileOf(character),
        character,
        rulings: character.rulings,
        otherGestalt,
      },
    ];
  });
  const [binned, present] = partition(known, ({ character }) => !!character && character.binnedAt !== null);
  const gestalt = withOnly(stored, new Set(present.map((seat) => seat.id)));
  const seated = (seat: Omit<Seat, 'distant'>): Seat => ({
    ...seat,
    distant: isDistant(seat.id, gestalt.links),
  });
  return {
    gestalt,
    seats: present.map(seated),
    absent: stored.members.length - present.length,
    binned: binned.map(seated),
    stored,
    linked: isLinked(gestalt),
    defaults,
  };
}

/** What to store of `next`: it, with the group's binned members back in their places and links. */
export function withBinned({ binned, stored, linked }: GestaltGroup, next: Gestalt): Gestalt {
  if (binned.length === 0) return next;
  const sameLinkUp = linked && isLinked(next);
  const members = [...next.members];
  for (const [place, member] of stored.members.entries()) {
    if (!binned.some((seat) => seat.id === member.id)) continue;
    members.splice(place, 0, sameLinkUp ? member : { ...member, roll: null, cutOff: false, failures: 0 });
  }
  const ids = new Set(members.map((member) => member.id));
  const theirs = stored.links.filter(
    (link) => binned.some((seat) => touches(link, seat.id)) && ids.has(link.fromId) && ids.has(link.toId),
  );
  const whole = { ...next, members, links: [...next.links, ...theirs] };
  return isLinked(next) ? whole : inShape(whole);
}

export const seatOf = ({ seats }: GestaltGroup, memberId: string): Seat =>
  seats.find((seat) => seat.id === memberId) ?? refuse('That member has left the gestalt.');

/** The chosen leader if they are among `seats`, or else the first whose sheet is here, or else the first. */
export const leaderAmong = <S extends Seat>({ gestalt }: GestaltGroup, seats: readonly S[]): S | undefined =>
  seats.find((seat) => seat.id === gestalt.leaderId) ?? seats.find((seat) => seat.character) ?? seats[0];

export const rulingsUnder = (group: GestaltGroup, leader: Seat | undefined): GurpsRulings =>
  leader?.rulings ?? group.defaults;

export function sharedPowers(seats: readonly Seat[]): string[] {
  const [first, ...others] = seats.map(({ psi }) => new Map(psi.powers.map((name) => [nameKey(name), name])));
  return [...(first ?? [])].flatMap(([key, name]) => (others.every((own) => own.has(key)) ? name : []));
}
