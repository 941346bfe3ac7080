import { sortBy } from 'es-toolkit';
import { digest } from '~/formats/digest';
import { type Character, nameOf } from '~/rules/character';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { type Report, report } from '~/rules/common/report';
import type { DoneRequest, PlayerLink, Received } from '~/schema/link';
import type { Note } from '~/schema/notes';
import type { JournalEntry } from '~/schema/rows';
import { MOST_DONE, type Up } from './documents';
import type { Outgoing } from './exchange';
import { received } from './inbox';

/** All of a player's device that the link may look at. */
type PlayerState = {
  link: PlayerLink;
  inbox: readonly Received[];
  notes: readonly Note[];
  done: readonly DoneRequest[];
  /** By slot: each chosen character with its newest journal entries, or null if it has been deleted. */
  chosen: ({ character: Character; entries: readonly JournalEntry[] } | null)[];
};

const sheetDigest = memoizeByObject((sheet: object) => digest(sheet));

/** The dice of the last roll made since joining. The rest of the journal stays on the device. */
function latestResult(entries: readonly JournalEntry[], joinedAt: number): Report | null {
  const entry = entries.find(({ rolls, undone, at }) => rolls.length > 0 && !undone && at >= joinedAt);
  return entry ? report(entry.kind, entry.title, { tone: entry.tone, rolls: entry.rolls }) : null;
}

function characterDocuments(
  slot: number,
  { link, chosen, done }: PlayerState,
): Record<string, Up['sheet-0'] | Up['play-0']> {
  const one = chosen[slot];
  if (!one) return { [`sheet-${slot}`]: null, [`play-${slot}`]: null };
  const { play, ...rest } = one.character;
  const digest = sheetDigest(rest.sheet);
  const character = { ...rest, privateNotes: '', groupId: null, updatedAt: 0 };
  const handoverId = link.handovers?.findLast(({ characterId }) => characterId === rest.id)?.id;
  const newest = sortBy(
    done.filter((request) => request.slot === slot),
    ['serial'],
  ).slice(-MOST_DONE);
  return {
    [`sheet-${slot}`]: { digest, character, handoverId },
    [`play-${slot}`]: {
      digest,
      play,
      result: latestResult(one.entries, link.joinedAt),
      applied: link.applied,
      done: newest.map(({ id, before, after }) => ({ id, before, after })),
    },
  };
}

/** What a player's device tells the GM's: only names, until it is admitted. */
export function playerDocuments(state: PlayerState): Outgoing {
  const { link, inbox, notes, chosen } = state;
  const documents: Partial<Up> = { hello: chosen.flatMap((one) => (one ? nameOf(one.character) : [])) };
  if (received(inbox, link.gmKey, 'welcome')?.status === 'admitted') {
    Object.assign(documents, ...chosen.map((_, slot) => characterDocuments(slot, state)));
    const declined = link.handovers?.flatMap(({ id, characterId }) => (characterId ? [] : id)) ?? [];
    documents.progress = { applied: link.applied, failures: link.failures, declined };
    documents.notes = notes.filter(({ to }) => to.length > 0);
  }
  return new Map([[link.gmKey, { documents }]]);
}
