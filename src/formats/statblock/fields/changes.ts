import { readEffect, writeEffect } from '~/formats/powers/effect-cell';
import { type Change, fixed } from '~/rules/common/effects/effects';

/** A trait's or an item's changes are worded as a power's are: "+2 AC, +4 Will (against fear)". */
export const writeChanges = (changes: readonly Change[]): string =>
  writeEffect({
    name: '',
    changes: changes.map((change) => ({ ...change, value: fixed(change.value) })),
    lasts: null,
  });

export function readChanges(text: string): Change[] | undefined {
  const effect = readEffect(text);
  if (!effect || effect.name || effect.lasts || effect.changes.some(({ value }) => value.step !== 0))
    return undefined;
  return effect.changes.map((change) => ({ ...change, value: change.value.base }));
}
