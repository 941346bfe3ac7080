import type { CharacterOf, System } from '~/rules/character';
import { type Report, report } from '~/rules/common/report';
import { rulesOf } from '~/rules/systems';
import { change, type Ref } from '~/store/change';
import { typing } from '~/store/engine/typing';

/**
 * Changes a sheet, rulings or notes, by changing a private copy in place, then settles what follows in play.
 * It is no command, because an edit never comes from another device. Give `field` for typing and stepping.
 */
export async function edit<S extends System>(
  { id, system }: Ref<S>,
  title: string,
  revise: (character: CharacterOf<S>) => void,
  field?: string,
): Promise<Report | undefined> {
  const done = await change(
    async (draft) => {
      const before = await draft.character(id, system);
      const revised = structuredClone(before);
      revise(revised);
      const { character, events } = rulesOf(before).reconcile(before, revised);
      const outcome = { character, report: report('sheet', title, { events }) };
      draft.record(before, outcome);
      return outcome.report;
    },
    field === undefined ? undefined : typing(`${id} ${field}`),
  );
  return done?.value;
}
