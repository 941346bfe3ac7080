import type { CharacterOf, System } from '~/rules/character';
import { type Report, report } from '~/rules/common/report';
import { settle } from '~/rules/settle';
import { act, type Ref, type Rule, typing } from './actions';

/**
 * Changes a sheet, rulings or notes, by changing a private copy in place, then settles what follows in play.
 * Give `field` for typing and stepping: see `typing`.
 */
export function edit<S extends System>(
  ref: Ref<S>,
  title: string,
  revise: (character: CharacterOf<S>) => void,
  field?: string,
): Promise<Report | undefined> {
  const rule: Rule<S> = (before) => {
    const revised = structuredClone(before);
    revise(revised);
    const { character, events } = settle(before, revised);
    return { character, report: report('sheet', title, { events }) };
  };
  return act(ref, rule, field === undefined ? undefined : typing(`${ref.id} ${field}`));
}
