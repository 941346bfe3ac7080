import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { report } from '~/rules/common/report';
import { rowsOf } from '~/storage/db';
import { change } from './actions';
import { newId } from './chance';
import { leaveGestalts } from './gestalts';

const COPY = ' (copy)';

export const duplicate = (id: string, name: string): Promise<unknown> =>
  change(
    async (draft) => {
      const original = await draft.character(id);
      const character = {
        ...original,
        id: newId(),
        name: nameOf(original).slice(0, LIMITS.name - COPY.length) + COPY,
        createdAt: draft.now,
      };
      draft.record(null, { character, report: report('data', `Copied from ${nameOf(original)}`) });
    },
    { label: `copying ${name}` },
  );

export function setBinned(id: string, name: string, binned: boolean): Promise<unknown> {
  return change(
    async (draft) => {
      if (binned) await leaveGestalts(draft, id);
      const before = await draft.character(id);
      const character = { ...before, binnedAt: binned ? draft.now : null };
      draft.record(before, {
        character,
        report: report('data', binned ? 'Moved to the bin' : 'Taken out of the bin'),
      });
    },
    { label: `${binned ? 'deleting' : 'restoring'} ${name}` },
  );
}

/** Removes the binned characters and their journals. Even this can be undone. */
export const emptyBin = (): Promise<unknown> =>
  change(
    async (draft) => {
      const binned = (await draft.tables.cards.toArray()).filter((card) => card.binnedAt !== null);
      for (const { id } of binned) {
        draft.remove('characters', id);
        for (const key of await rowsOf(draft.tables.journal, id).primaryKeys()) {
          draft.remove('journal', key);
        }
        await rowsOf(draft.tables.restorePoints, id).delete();
      }
    },
    { label: 'emptying the bin' },
  );
