import type { Outcome } from '~/rules/common/report';
import { nameKey } from '~/rules/common/words';
import type { GurpsCommand } from '~/rules/gurps/commands';
import type { GurpsCharacter, GurpsRulings } from '~/rules/gurps/schema';
import { hasRolled } from './lineup';
import type { PsiProfile } from './profile';
import type { Gestalt, Member } from './schema';

/** Who a member is now, by their sheet, their guest's numbers, or the word of their own tablet. */
export type Person = {
  name: string;
  psi: PsiProfile;
  /** Set on the device that holds them. */
  character: GurpsCharacter | null;
  /** Null for a guest. */
  rulings: GurpsRulings | null;
  /** This device answers and rolls for them. */
  here: boolean;
  /** They have yet to answer, so `psi` is blank. */
  invited?: boolean;
  /** They are in the bin, or have left a try that counted them, and still have their place. */
  away?: boolean;
};

/** No two in a group have the same `name`. `otherGestalt` names another that they have joined. */
export type Participant = Member & Person & { distant: boolean; otherGestalt: string | null };

/** A gestalt read together with its members. Every rule starts here, so none sees a member who is gone. */
export type GestaltGroup = {
  /** With only the participants in it. `whole` is as it was read. */
  gestalt: Gestalt;
  whole: Gestalt;
  participants: Participant[];
  away: Participant[];
  /** How many are attempting, which sets everyone's modifier. */
  size: number;
  /** Everyone has rolled, whatever came of it. */
  formed: boolean;
  /** Across tablets, the member who invited the others. Null where all are on this device. */
  hostId: string | null;
  /** This device arranges the links, settles a tie, starts another try and dissolves it. */
  runsHere: boolean;
  /** Those of the device, which a guest who leads follows. */
  defaults: GurpsRulings;
};

/** Commands to this device's members, by character id, and the gestalt that follows from their outcomes. */
export type Move = {
  commands: [characterId: string, command: GurpsCommand][];
  gestalt: (outcomes: ReadonlyMap<string, Outcome<GurpsCharacter>>) => Gestalt;
};

export const characterIdsOf = ({ members }: Gestalt): string[] =>
  members.flatMap((member) => member.characterId ?? []);

export const isAnswering = ({ participants }: GestaltGroup): boolean =>
  participants.some((member) => member.invited);

export const canArrange = ({ runsHere, gestalt }: GestaltGroup): boolean => runsHere && !hasRolled(gestalt);

/** This device runs it, or has a member who has accepted. */
export const isOwn = ({ runsHere, participants }: GestaltGroup): boolean =>
  runsHere || participants.some(({ here, invited }) => here && !invited);

/** The chosen leader if they are among `some`, or else the first whose sheet is here, or else the first. */
export const leaderAmong = <P extends Participant>(
  { gestalt }: GestaltGroup,
  some: readonly P[],
): P | undefined =>
  some.find((member) => member.id === gestalt.leaderId) ?? some.find((member) => member.character) ?? some[0];

export const rulingsUnder = (group: GestaltGroup, leader: Participant | undefined): GurpsRulings =>
  leader?.rulings ?? group.defaults;

/** Those that price a repeated attempt. */
export const leadersRulings = (group: GestaltGroup): GurpsRulings =>
  rulingsUnder(group, leaderAmong(group, group.participants));

export function sharedPowers(some: readonly Participant[]): string[] {
  const [first, ...others] = some.map(({ psi }) => new Map(psi.powers.map((name) => [nameKey(name), name])));
  return [...(first ?? [])].flatMap(([key, name]) => (others.every((own) => own.has(key)) ? name : []));
}
