import { nameOf } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { clockFace, spanTitle } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { type Passage, spanFor } from '~/rules/encounter/calendar';
import { inOrder, type Mishap, mishapsOf } from '~/rules/encounter/mishaps';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import { readAll } from '~/store/engine/read-or-skip';
import { asExpected } from '~/store/link/expected';
import { useStore } from '~/store/store';
import { advanceCalendars } from './calendar';

/** What some time did to whom. */
export type TimeSummary = { title: string; mishaps: Mishap[] };

const remark = (name: string, text: string): Mishap => ({ name, after: 0, text, grave: false });

function unreadable(id: string): Mishap {
  const card = useStore.getState().lists.cards?.find((other) => other.id === id);
  return remark(nameOf(card ?? { name: '' }), 'Cannot be read, and was left out.');
}

/** One transaction and one undo step, with one journal entry each. */
export async function passTogether(ids: string[], passage: Passage): Promise<TimeSummary | undefined> {
  const time = 'until' in passage ? `On to ${clockFace(passage.until)}` : spanTitle(passage);
  const title = `${time} for ${counted(ids.length, 'character')}`;
  const done = await change(
    async (draft) => {
      if (ids.length === 0) refuse('There is nobody at the table yet.');
      const characters = await asExpected(draft, await readAll(draft, ids));
      const read = new Set(characters.map(({ id }) => id));
      const calendars = await advanceCalendars(draft, characters, passage);
      const mishaps = ids.filter((id) => !read.has(id)).map(unreadable);
      for (const character of characters) {
        const span = spanFor(character, calendars.get(character.groupId) ?? null, passage);
        if (!span) {
          mishaps.push(remark(nameOf(character), 'Was ahead already, and passed no time.'));
          continue;
        }
        const { report } = await applyCommand(
          draft,
          character.id,
          'until' in passage
            ? { type: 'passUntil', clock: passage.until, activity: passage.activity }
            : { type: 'passTime', span, inCompany: true },
        );
        mishaps.push(...mishapsOf(character, report));
      }
      return mishaps;
    },
    { label: title },
  );
  return done && { title, mishaps: inOrder(done.value) };
}
