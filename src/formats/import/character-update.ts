import { isEqual, omit, pick } from 'es-toolkit';
import { type Difference, UNKNOWN } from '~/formats/merge';
import type { Character } from '~/rules/character';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import type { Aftermath } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { readable } from '~/schema/migrate';
import { type Source, type SourceKind, sourceId } from '~/schema/source';
import { CHOICES, type Choice, type Offer } from './choices';
import type { FilePlan } from './file-plan';
import { type Answer, mergeAsking, type Question } from './questions';

export const characterIn = memoizeByObject(
  ({ said }: Source): Character | undefined => readable('characters', [said])[0],
);

/** A character here, a file's copy of them, and the last file that both are known to come from. */
export type Copies = { here: Character; incoming: Character; source: Source | undefined };

/** A file that this device wrote counts only for a copy that was made from that very file. */
export function sourceFor({ parsed, batch }: FilePlan, given: Character): Source | undefined {
  const kept = (kind: SourceKind): Source | undefined =>
    batch.device.sources.rows.get(sourceId(kind, given.id));
  if (parsed.backup) return undefined;
  if (parsed.fromGcs) return kept('gcs');
  const [shared, exported] = [kept('shared'), kept('exported')];
  const isOurs = exported && [given.copiedAt, parsed.savedAt].includes(exported.savedAt);
  return isOurs && exported.savedAt > (shared?.savedAt ?? 0) ? exported : shared;
}

const contentOf = (character: Character): unknown => omit(character, ['updatedAt', 'copiedAt', 'groupId']);

/** A file never overwrites later work by default, and a later file never makes a duplicate. */
function usualChoice({ parsed }: FilePlan, { here, incoming, source }: Copies, isCopy: boolean): Choice {
  if (parsed.fromGcs) return 'update';
  const { savedAt = 0 } = parsed;
  const isLater = incoming.updatedAt >= here.updatedAt;
  const otherwise = here.binnedAt !== null && incoming.binnedAt === null ? 'both' : 'skip';
  if (parsed.backup) return isLater ? 'replace' : otherwise;

  const base = source && characterIn(source);
  const take = base && isEqual(base.play, incoming.play) ? 'update' : 'refresh';
  if (isLater && !isEqual(contentOf(here), contentOf(incoming))) return take;
  // A GM's copy changes at the table too, so it is the files' dates that count.
  if (here.copiedAt !== null) return savedAt > here.copiedAt ? take : otherwise;
  // Whoever imports an old file of their own character wants it beside the one that they have.
  if (!isCopy) return 'both';
  // Their character comes back from someone else's device, and has been touched here meanwhile.
  if (source && savedAt <= source.savedAt) return otherwise;
  return incoming.play.clock >= here.play.clock ? take : 'update';
}

/** `isCopy` says that the file was written on a device that had itself imported the character. */
export function characterOffer(file: FilePlan, copies: Copies, isCopy: boolean): Offer {
  const { backup, fromGcs, noCopies } = file.parsed;
  if (copies.here.system !== copies.incoming.system)
    return { choices: ['replace', 'both', 'skip'], usual: 'both' };
  const choices = CHOICES.filter((choice) => choice !== 'refresh' || !(backup || fromGcs));
  const usual = usualChoice(file, copies, isCopy);
  if (!noCopies) return { choices, usual };
  const instead = copies.here.binnedAt === null ? 'skip' : 'replace';
  return {
    choices: choices.filter((choice) => choice !== 'both'),
    usual: usual === 'both' ? instead : usual,
  };
}

export const replaced = ({ parsed }: FilePlan, { here, incoming }: Copies): Character =>
  parsed.backup
    ? incoming
    : {
        ...incoming,
        // A shared file usually leaves private notes out, which must not wipe the ones that are here.
        privateNotes: incoming.privateNotes || here.privateNotes,
        // Your own character does not become a copy by being read back from a file.
        copiedAt: here.copiedAt === null ? null : incoming.copiedAt,
        groupId: here.groupId ?? incoming.groupId,
      };

const MERGED = ['name', 'portrait', 'notes', 'privateNotes', 'sheet'] as const;

/** Using an item, or putting it down, changes the sheet without being an edit. */
const CHANGED_IN_PLAY = new Set<unknown>(['quantity', 'uses', 'carried']);

type Updating = { key: string; refresh: boolean; copiedAt: number | null };

/**
 * What the file has changed since its source last spoke, and for a refresh its play state.
 * The character keeps its place and rulings at this table.
 */
export function updated(
  file: FilePlan,
  copies: Copies,
  { key, refresh, copiedAt }: Updating,
): Aftermath<Character> & { questions: Question[] } {
  const { parsed, batch } = file;
  const { here, incoming, source } = copies;
  const base = source && characterIn(source);
  const theirs = { ...replaced(file, copies), portrait: incoming.portrait ?? here.portrait };

  const sameUntil = parsed.fromGcs ? 0 : (here.copiedAt ?? copiedAt ?? parsed.savedAt ?? 0);
  const hasNoEdits = (batch.editedAt.get(here.id) ?? here.updatedAt) <= sameUntil;
  function withoutBase(difference: Difference): Answer | undefined {
    const field = difference.path.at(-1);
    // A backup's sheet is asked for by name, since updating is never its default.
    if (parsed.backup) return difference.path[0] === 'sheet' ? 'replace' : undefined;
    if (difference.path[0] !== 'sheet') return undefined;
    const isUntouched = here.updatedAt <= sameUntil || (hasNoEdits && !CHANGED_IN_PLAY.has(field));
    return isUntouched ? 'replace' : undefined;
  }

  const { merged, questions } = mergeAsking(
    base?.system === here.system ? pick(base, MERGED) : UNKNOWN,
    pick((!base && parsed.modernised?.(here)) || here, MERGED),
    pick(theirs, MERGED),
    { key, choices: batch.choices, withoutBase },
  );
  const before = refresh ? incoming : here;
  const after = {
    ...here,
    ...merged,
    groupId: theirs.groupId,
    copiedAt: parsed.fromGcs ? here.copiedAt : theirs.copiedAt,
    binnedAt: null,
    play: before.play,
  } as Character;
  if (isEqual(after, here)) return { character: here, events: [], questions };
  const updatedAt = Math.max(here.updatedAt, incoming.updatedAt);
  return { ...rulesOf(here).reconcile(before, { ...after, updatedAt }), questions };
}
