import { type Character, nameOf } from '~/rules/character';
import { refuse } from '~/rules/common/refusal';
import { clockFace, spanTitle } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { type Passage, secondsIn, spansFor } from '~/rules/encounter/calendar';
import { inOrder, type Mishap, mishapsOf, startOf } from '~/rules/encounter/mishaps';
import { change } from '~/store/change';
import { applyCommand } from '~/store/dispatch';
import { readAll } from '~/store/engine/read-or-skip';
import { advanceCalendars } from './calendar';

/** What some time did to whom. */
export type TimeSummary = { title: string; mishaps: Mishap[] };

const remark = (name: string, text: string): Mishap => ({ name, after: 0, when: '', text, grave: false });

const unreadable = (card: { name: string } | undefined): Mishap =>
  remark(nameOf(card ?? { name: '' }), 'Cannot be read, and was left out.');

/** One transaction and one undo step. */
export async function passTogether(ids: string[], passage: Passage): Promise<TimeSummary | undefined> {
  const time = 'until' in passage ? `On to ${clockFace(passage.until)}` : spanTitle(passage);
  const title = `${time} for ${counted(ids.length, 'character')}`;
  const done = await change(
    async (draft) => {
      if (ids.length === 0) refuse('There is nobody at the table yet.');
      const characters = await readAll(draft, ids);
      const read = new Set(characters.map(({ id }) => id));
      const calendars = await advanceCalendars(draft, characters, passage);
      const calendarOf = ({ groupId }: Character): number | null => calendars.get(groupId) ?? null;
      const start = startOf(characters, calendarOf, passage);
      const mishaps = (await draft.tables.cards.bulkGet(ids.filter((id) => !read.has(id)))).map(unreadable);
      for (const character of characters) {
        const spans = spansFor(character, calendarOf(character), passage);
        if (spans.length === 0)
          mishaps.push(remark(nameOf(character), 'Was ahead already, and passed no time.'));
        let { clock } = character.play;
        for (const span of spans) {
          clock += secondsIn(character, span);
          const { report } = await applyCommand(
            draft,
            character.id,
            'until' in passage
              ? { type: 'passUntil', clock, activity: span.activity }
              : { type: 'passTime', span, inCompany: true },
          );
          mishaps.push(...mishapsOf(character, report, start(character)));
        }
      }
      return mishaps;
    },
    { label: title },
  );
  return done && { title, mishaps: inOrder(done.value) };
}
