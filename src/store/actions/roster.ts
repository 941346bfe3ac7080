import { type Character, nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { sourceIds } from '~/schema/source';
import { type Key, rowsOf } from '~/storage/db';
import { change } from '~/store/change';
import type { Draft } from '~/store/engine/draft';
import { newId } from '~/store/engine/random';

const COPY = ' (copy)';

export const duplicate = (id: string, name: string): Promise<unknown> =>
  change(
    async (draft) => {
      const original = await draft.character(id);
      const character = {
        ...rulesOf(original).pause(original),
        id: newId(),
        name: nameOf(original).slice(0, LIMITS.name - COPY.length) + COPY,
        createdAt: draft.now,
      };
      draft.record(null, { character, report: report('data', `Copied from ${nameOf(original)}`) });
    },
    { label: `copying ${name}` },
  );

export function moveToBin(draft: Draft, before: Character, binned: boolean): void {
  draft.record(before, {
    character: { ...rulesOf(before).pause(before), binnedAt: binned ? draft.now : null },
    report: report('data', binned ? 'Moved to the bin' : 'Taken out of the bin'),
  });
}

export const setBinned = (id: string, name: string, binned: boolean): Promise<unknown> =>
  change(async (draft) => moveToBin(draft, await draft.character(id), binned), {
    label: `${binned ? 'deleting' : 'restoring'} ${name}`,
  });

/** Removes the binned characters with their journals and restore points. Even this can be undone. */
export const emptyBin = (): Promise<unknown> =>
  change(
    async (draft) => {
      const binned = (await draft.tables.cards.toArray()).filter((card) => card.binnedAt !== null);
      for (const { id } of binned) {
        draft.remove('characters', id);
        for (const key of sourceIds(id)) draft.remove('sources', key);
        for (const table of ['journal', 'restorePoints'] as const) {
          for (const key of await rowsOf<unknown, Key>(draft.tables[table], id).primaryKeys())
            draft.remove(table, key);
        }
      }
    },
    { label: 'emptying the bin' },
  );
