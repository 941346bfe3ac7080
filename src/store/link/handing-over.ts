// The GM's side of a handover. The character stays the GM's until it comes back as a linked one.
import { MOST_HANDOVERS } from '~/link/documents';
import { admitted } from '~/link/inbox';
import { type Character, nameOf } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { type Device, type GmLink, type Handover, isLinked } from '~/schema/link';
import { rewriteHistory } from '~/storage/rewrite-history';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { isCharacter, type State } from '~/store/store';
import { characterIn } from './copies';
import { readLink } from './read';
import { addNews, changeLink, keepLink } from './rows';

export const openHandovers = ({ handovers = [] }: Device): Handover[] =>
  handovers.filter(({ isWithdrawn }) => !isWithdrawn);

/** The GM's own characters that are on offer. Any other is a last copy, known by the id that it had at the table. */
export const ownOfferedIds = (link: GmLink): string[] =>
  admitted(link)
    .flatMap(openHandovers)
    .flatMap(({ characterId }) => (isLinked(characterId) ? [] : characterId));

/** By the handover's id, as they are now, so that what happens to one while it waits is handed over too. */
export function offeredCharacters(link: GmLink, { characters, lists }: State): Map<string, Character> {
  const offered = new Map<string, Character>();
  for (const { id, characterId } of admitted(link).flatMap(openHandovers)) {
    const copy = lists.linkCopies?.find((one) => one.id === characterId);
    const character = copy ? characterIn(copy) : characters.get(characterId);
    if (isCharacter(character) && character.binnedAt === null) offered.set(id, character);
  }
  return offered;
}

async function reviseHandovers(
  draft: Draft,
  revise: (all: Handover[], key: string) => Handover[],
): Promise<void> {
  const link = await readLink(draft, 'gm');
  if (!link) return;
  const devices = link.devices.map((old) => ({ ...old, handovers: revise(old.handovers ?? [], old.key) }));
  keepLink(draft, { ...link, devices });
}

const withdrawn = (all: Handover[], characterId: string): Handover[] =>
  all.map((one) => (one.characterId === characterId ? { ...one, isWithdrawn: true } : one));

/** Offers a character, or a last copy, to one tablet, and to no other. */
export const handOver = (character: { id: string; name: string }, toKey: string): Promise<unknown> =>
  changeLink(async (draft) => {
    const link = await readLink(draft, 'gm');
    const device = link && admitted(link).find(({ key }) => key === toKey);
    if (!device) refuse('That tablet is no longer at the table.');
    if (openHandovers(device).some(({ characterId }) => characterId === character.id)) return;
    const handover = { id: newId(), characterId: character.id, name: nameOf(character), isWithdrawn: false };
    await reviseHandovers(draft, (all, key) =>
      [...withdrawn(all, character.id), ...(key === toKey ? [handover] : [])].slice(-MOST_HANDOVERS),
    );
  });

export const withdrawHandover = (characterId: string): Promise<unknown> =>
  changeLink((draft) => reviseHandovers(draft, (all) => withdrawn(all, characterId)));

export async function hearDeclined(draft: Draft, device: Device, ids: string[]): Promise<void> {
  const declined = device.handovers?.filter(({ id }) => ids.includes(id)) ?? [];
  if (declined.length === 0) return;
  await reviseHandovers(draft, (all) => all.filter(({ id }) => !ids.includes(id)));
  for (const { name, isWithdrawn } of declined)
    if (!isWithdrawn) await addNews(draft, `The player declined ${name}, who stays on this device.`);
}

/**
 * The character has arrived from the tablet that accepted it. The GM's own goes to the bin, with its journal and
 * private notes, and out of the undo stack. Resolves to that one, if it was the GM's own and is still here.
 */
export async function completeHandover(draft: Draft, handover: Handover): Promise<Character | undefined> {
  const { id, characterId } = handover;
  await reviseHandovers(draft, (all) => withdrawn(all, characterId).filter((one) => one.id !== id));
  const [own] = isLinked(characterId) ? [] : await readAll(draft, [characterId]);
  if (own?.binnedAt !== null) return undefined;
  draft.keep({ ...own, binnedAt: draft.now });
  await rewriteHistory(draft.tables, (image) =>
    image.table === 'characters' && image.key === characterId ? null : image,
  );
  return own;
}
