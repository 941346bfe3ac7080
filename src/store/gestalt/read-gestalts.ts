import { fromNotes, type TableNotes } from '~/rules/gurps/gestalt/across-tablets';
import { assemble, type Source } from '~/rules/gurps/gestalt/assemble';
import { characterIdsOf, type GestaltGroup } from '~/rules/gurps/gestalt/group';
import { hasRolled } from '~/rules/gurps/gestalt/lineup';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { GM, isLinked } from '~/schema/link';
import { readable } from '~/schema/migrate';
import { DEFAULT_SETTINGS } from '~/schema/rows';
import type { Draft } from '~/store/engine/draft';
import { readAll } from '~/store/engine/read-or-skip';
import { ofKind, readNotes } from '~/store/link/notes';
import { readParty } from '~/store/link/party';
import { readLink } from '~/store/link/read';

/** Stands for whichever of their psis the GM answers with, since players cannot list them. */
export const GMS_PSI = { id: GM, name: 'The GM’s psi' };

/** A member who is no player's character is the GM's. */
export const tableNotes = (
  invitations: TableNotes['invitations'],
  shares: TableNotes['shares'],
  party: readonly { id: string; localId: string | null }[],
  isGm: boolean,
): TableNotes => ({
  invitations,
  shares,
  isAtTable: (id) => !isLinked(id) || party.some((one) => one.id === id),
  ownCharacterId: (id) =>
    isGm && id === GM ? null : (party.find((one) => one.id === id)?.localId ?? undefined),
});

async function readTable(draft: Draft): Promise<TableNotes> {
  const notes = await readNotes(draft);
  const invitations = ofKind(notes, 'gestalt');
  if (invitations.length === 0) return tableNotes([], [], [], false);
  const isGm = (await readLink(draft))?.role === 'gm';
  return tableNotes(invitations, ofKind(notes, 'gestalt-share'), await readParty(draft), isGm);
}

/** The gestalts stored on this device, and the notes of those across tablets. */
export type Gestalts = { stored: Gestalt[]; table: TableNotes };

/** On a device with no link, this takes one wait for storage. */
export async function readGestalts(draft: Draft): Promise<Gestalts> {
  const [table, rows] = await Promise.all([readTable(draft), draft.all('gestalts')]);
  return { stored: readable('gestalts', rows), table };
}

/** Whether any gestalt can matter to a character. */
export const isAnyUnderWay = ({ stored, table }: Gestalts): boolean =>
  table.invitations.length > 0 || stored.some(hasRolled);

/** The gestalts that can matter to a character: those stored here that have rolled or are `wanted`, and those across tablets. */
export const sourcesOf = ({ stored, table }: Gestalts, wanted: string[] = []): Source[] => [
  ...stored.filter((row) => hasRolled(row) || wanted.includes(row.id)).map((gestalt) => ({ gestalt })),
  ...fromNotes(table),
];

export async function readGroups(draft: Draft, wanted: Source[], all = wanted): Promise<GestaltGroup[]> {
  if (wanted.length === 0) return [];
  const { rulings } = (await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS;
  const characters = await readAll(
    draft,
    wanted.flatMap(({ gestalt }) => characterIdsOf(gestalt)),
  );
  return wanted.map((source) => assemble(source, characters, rulings.gurps, all));
}
