import { type Character, nameOf } from '~/rules/character';
import { cloneNames } from '~/rules/clones';
import { refuse } from '~/rules/common/refusal';
import { report } from '~/rules/common/report';
import { type Span, spanTitle } from '~/rules/common/time';
import { counted } from '~/rules/common/words';
import { inOrder, type Mishap, mishapsOf } from '~/rules/mishaps';
import { rulesOf } from '~/rules/systems';
import { change } from './actions';
import { newId } from './chance';
import { applyCommand } from './dispatch';
import { readEach } from './read-or-skip';
import { useStore } from './store';

/** `step` is the undo step that the summary tells of. */
export type Summary = { step: number | undefined; title: string; mishaps: Mishap[] };

/** One transaction and one undo step, with one journal entry each. */
export async function passTogether(ids: string[], span: Span): Promise<Summary | undefined> {
  const title = `${spanTitle(span)} for ${counted(ids.length, 'character')}`;
  const done = await change(
    async (draft) => {
      if (ids.length === 0) refuse('There is nobody at the table yet.');
      const characters = await readEach(draft, ids);
      const mishaps = characters.map(async (before, i): Promise<Mishap[]> => {
        if (!before) {
          const card = useStore.getState().lists.cards?.find(({ id }) => id === ids[i]);
          return [
            {
              name: nameOf(card ?? { name: '' }),
              after: 0,
              text: 'Cannot be read, and was left out.',
              grave: false,
            },
          ];
        }
        const { report } = await applyCommand(draft, before.id, { type: 'passTime', span, inCompany: true });
        return mishapsOf(before, report);
      });
      return (await Promise.all(mishaps)).flat();
    },
    { label: title },
  );
  return done && { step: useStore.getState().history.done.at(-1)?.id, title, mishaps: inOrder(done.value) };
}

/** NPCs just like the original, in its group and as worn as it is. */
export const clone = ({ id, name }: Character, count: number): Promise<unknown> =>
  change(
    async (draft) => {
      const [original, cards] = await Promise.all([draft.character(id), draft.tables.cards.toArray()]);
      const taken = cards.filter((card) => card.binnedAt === null).map((card) => card.name);
      for (const name of cloneNames(nameOf(original), count, taken)) {
        draft.record(null, {
          character: {
            ...rulesOf(original).pause(original),
            id: newId(),
            name,
            role: 'npc',
            createdAt: draft.now,
            copiedAt: null,
          },
          report: report('data', `Cloned from ${nameOf(original)}`),
        });
      }
    },
    { label: `cloning ${nameOf({ name })}` },
  );
