import { type Character, nameOf } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { nameKey } from '~/rules/common/words';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { isDistant } from './graph';
import { isLinked, withOnly } from './lineup';
import { type Psi, psiOf, psiOfGuest } from './psi';
import type { Gestalt, Member } from './schema';

/** A member as they are now. No two in a group have the same `name`. */
export type Seat = Member & { name: string; psi: Psi; character: GurpsCharacter | null; distant: boolean };

/** A gestalt read together with its characters. Every rule starts here, so none sees a member who is gone. */
export type Group = {
  gestalt: Gestalt;
  seats: Seat[];
  /** How many members were left out because their characters are binned or gone. */
  absent: number;
  linked: boolean;
  /** Those of the device, which a guest who leads follows. */
  defaults: GurpsRulings;
};

export const characterIdsOf = ({ members }: Gestalt): string[] =>
  members.flatMap((member) => member.characterId ?? []);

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

export function assemble(stored: Gestalt, characters: readonly Character[], defaults: GurpsRulings): Group {
  const unseated = new Map(
    characters.flatMap((row) => (row.system === 'gurps' && row.binnedAt === null ? [[row.id, row]] : [])),
  );
  const unique = namer();
  const present = stored.members.flatMap((member): Omit<Seat, 'distant'>[] => {
    const { characterId, guest } = member;
    if (guest) return [{ ...member, name: unique(nameOf(guest)), psi: psiOfGuest(guest), character: null }];
    const character = characterId && unseated.get(characterId);
    if (!character) return [];
    unseated.delete(character.id);
    return [{ ...member, name: unique(nameOf(character)), psi: psiOf(character), character }];
  });
  const gestalt = withOnly(stored, new Set(present.map((seat) => seat.id)));
  return {
    gestalt,
    seats: present.map((seat) => ({ ...seat, distant: isDistant(seat.id, gestalt.links) })),
    absent: stored.members.length - present.length,
    linked: isLinked(gestalt),
    defaults,
  };
}

export const seatOf = ({ seats }: Group, memberId: string): Seat =>
  seats.find((seat) => seat.id === memberId) ?? refuse('That member has left the gestalt.');

/** The chosen leader if they are among `seats`, or else the first whose sheet is here, or else the first. */
export const leaderAmong = <S extends Seat>({ gestalt }: Group, seats: readonly S[]): S | undefined =>
  seats.find((seat) => seat.id === gestalt.leaderId) ?? seats.find((seat) => seat.character) ?? seats[0];

export const rulingsUnder = (group: Group, leader: Seat | undefined): GurpsRulings =>
  leader?.character?.rulings ?? group.defaults;

export function sharedPowers(seats: readonly Seat[]): string[] {
  const [first, ...others] = seats.map(({ psi }) => new Map(psi.powers.map((name) => [nameKey(name), name])));
  return [...(first ?? [])].flatMap(([key, name]) => (others.every((own) => own.has(key)) ? name : []));
}
