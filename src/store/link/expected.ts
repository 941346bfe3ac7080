// The GM's device stores a linked character as its tablet last sent it. Nothing reads that: a transaction and the
// mirror both get it from here, with whatever is waiting for it applied.
import { replaceEqualDeep } from '@tanstack/react-router';
import { isEqual, range } from 'es-toolkit';
import { MOST_CHARACTERS } from '~/link/documents';
import { admitted, inboxKey } from '~/link/inbox';
import { afterWaiting, type Waiting, waitingAt } from '~/link/waiting';
import type { Character } from '~/rules/character';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import type { GmLink, Received } from '~/schema/link';
import { readable } from '~/schema/migrate';
import type { StagedRows } from '~/storage/staged-rows';
import { type State, useStore } from '~/store/store';
import { readLink, readRows } from './read';

const PROGRESS = ['progress', ...range(MOST_CHARACTERS).map((slot) => `play-${slot}`)];

/** The documents that say how far each tablet has got. */
export function readProgress(draft: StagedRows, link: GmLink): Promise<Received[]> {
  const ids = admitted(link).flatMap(({ key }) => PROGRESS.map((name) => inboxKey(key, name)));
  return readRows(draft, 'linkInbox', ids);
}

/** Read once in a transaction. A request that it makes is added to this. */
export const waitingIn = memoizeByObject(async (draft: StagedRows): Promise<Map<string, Waiting[]>> => {
  const link = await readLink(draft, 'gm');
  if (!link) return new Map();
  return waitingAt(link, await draft.tables.linkRequests.toArray(), await readProgress(draft, link));
});

const latest = new WeakMap<Character, { waiting: Waiting[]; character: Character }>();

/** The same object for as long as the same things wait, since much is remembered by character. */
function expected(view: Character, waiting: Waiting[] = []): Character {
  const last = latest.get(view);
  if (last && isEqual(last.waiting, waiting)) return last.character;
  const character = afterWaiting(view, waiting);
  latest.set(view, { waiting, character });
  return character;
}

/** What a draft makes of a linked character's stored row. */
export const withWaiting = async (draft: StagedRows, view: Character): Promise<Character> =>
  expected(view, (await waitingIn(draft)).get(view.id));

/** A linked character's group is the one thing about it that is the GM's to say. */
export async function regroupLinked(draft: StagedRows, id: string, groupId: string | null): Promise<void> {
  const [view] = readable('characters', [await draft.tables.linkedCharacters.get(id)]);
  if (view) draft.put('linkedCharacters', { ...view, groupId });
}

/** What waits, going by the mirror. */
export const waitingShown = memoizeByObject(({ link, linkRequests = [], linkInbox = [] }: State['lists']) =>
  waitingAt(link?.[0], linkRequests, linkInbox),
);

function showExpected({ lists, characters }: State, before: State): void {
  const changed = (lists.linkedCharacters ?? []).flatMap((view) => {
    const character = expected(view, waitingShown(lists).get(view.id));
    const shown = characters.get(view.id);
    const shared = replaceEqualDeep(before.characters.get(view.id), character);
    return replaceEqualDeep(shown, shared) === shown ? [] : [[view.id, shared] as const];
  });
  if (changed.length > 0) useStore.setState({ characters: new Map([...characters, ...changed]) });
}

// This runs before React draws, so no frame shows a linked character without what waits for it.
useStore.subscribe((state, before) => {
  if (state.lists !== before.lists || state.characters !== before.characters) showExpected(state, before);
});
showExpected(useStore.getState(), useStore.getState());
