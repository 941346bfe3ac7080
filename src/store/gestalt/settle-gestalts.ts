import { isEqual, omit, uniq } from 'es-toolkit';
import type { Character } from '~/rules/character';
import { runCommand } from '~/rules/command';
import { sharedNumbers, type TableNotes } from '~/rules/gurps/gestalt/across-tablets';
import { characterIdsOf } from '~/rules/gurps/gestalt/group';
import { newsFor } from '~/rules/gurps/gestalt/news';
import { incapacity } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { GM } from '~/schema/link';
import type { RowChange } from '~/storage/history';
import { Draft } from '~/store/engine/draft';
import { fairDie } from '~/store/engine/random';
import { readAll } from '~/store/engine/read-or-skip';
import { postNote } from '~/store/link/notes';
import { isAnyUnderWay, readGestalts, readGroups, sourcesOf } from './read-gestalts';

/** Leaves out what an ordinary tap changes, so that almost every tap is spared the gestalts. */
const standingOf = (character: GurpsCharacter): unknown => [
  omit(character, ['sheet', 'play', 'updatedAt']),
  omit(character.play, ['clock', 'spent', 'recovery', 'failures', 'kept']),
  incapacity(character),
];

export const keepsRaisedLevel = ({ table, after }: RowChange): boolean =>
  table === 'characters' &&
  !!(after as Partial<GurpsCharacter> | undefined)?.play?.kept?.some((kept) => kept.gestaltId);

function touchesMember(change: RowChange): boolean {
  const { table, before, after } = change;
  const [was, is] = [before, after] as (Character | undefined)[];
  if (table !== 'characters' || (is ?? was)?.system !== 'gurps') return false;
  if (was?.system !== 'gurps' || is?.system !== 'gurps' || was.sheet !== is.sheet) return true;
  return keepsRaisedLevel(change) || !isEqual(standingOf(was), standingOf(is));
}

/** The gestalts themselves, the notes that they travel as, and who is at the table. */
const touchesGestalt = ({ table, key, after }: RowChange): boolean =>
  table === 'gestalts' ||
  table === 'linkNotes' ||
  (table === 'linkInbox' && /\/(notes|party)$/.test(key as string)) ||
  ((table === 'link' || table === 'linkedCharacters') && !after);

/** Keeps what the other tablets know of this one's members in step with their sheets. True if a note changed. */
async function refreshShares(draft: Draft, { invitations, shares }: TableNotes): Promise<boolean> {
  let hasPosted = false;
  for (const { id, from, mine, body } of shares) {
    if (!mine || body.answer !== 'accepted' || !invitations.some((one) => one.id === body.gestaltId))
      continue;
    const [character] = await readAll(draft, [body.characterId ?? '']);
    const numbers =
      character?.system === 'gurps' ? sharedNumbers(character) : { ...body.numbers, away: true };
    if (isEqual(numbers, body.numbers)) continue;
    await postNote(draft, { id, kind: 'gestalt-share', from, to: [GM], body: { ...body, numbers } });
    hasPosted = true;
  }
  return hasPosted;
}

/**
 * Follows every change, whether a tap, news from another tablet or the end of a link. It tells this device's members
 * their new places, and ends each raised level that has no gestalt behind it any more. `written` is what an undo has just done.
 */
export async function settleGestalts(draft: Draft, written: RowChange[] = []): Promise<void> {
  const changes = [...written, ...(await draft.changes())];
  const touched = changes.filter(touchesMember);
  const mustSettle = changes.some(touchesGestalt) || touched.some(keepsRaisedLevel);
  if (!mustSettle && touched.length === 0) return;
  let gestalts = await readGestalts(draft);
  if (!mustSettle && !isAnyUnderWay(gestalts)) return;
  if (touched.length > 0 && (await refreshShares(draft, gestalts.table)))
    gestalts = await readGestalts(draft);

  const after = await readGroups(draft, sourcesOf(gestalts));
  // A new draft has nothing staged, and so reads the rows as they were.
  const unchanged = new Draft(draft.tables, draft.now);
  const wanted = after.map(({ gestalt }) => gestalt.id);
  const before = await readGroups(unchanged, sourcesOf(await readGestalts(unchanged), wanted));
  const ids = [
    ...[...before, ...after].flatMap(({ whole }) => characterIdsOf(whole)),
    ...touched.flatMap(({ key, after }) =>
      (after as GurpsCharacter | undefined)?.play?.kept?.length ? `${key}` : [],
    ),
  ];
  for (const character of await readAll(draft, uniq(ids))) {
    if (character.system !== 'gurps') continue;
    for (const news of newsFor(character, before, after)) {
      const latest = await draft.character(character.id);
      draft.record(latest, runCommand(latest, news, { roller: fairDie, now: draft.now }));
    }
  }
}
