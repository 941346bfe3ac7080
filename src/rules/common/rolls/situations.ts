import { uniqBy } from 'es-toolkit';
import type { RollChanges } from '~/rules/common/effects/roll-changes';
import type { Modifier } from './modifiers';

/** What counts in a roll: the changes that always do, and the situational ones that were tapped. */
export const countedWith = (
  { counted, situational }: Pick<RollChanges, 'counted' | 'situational'>,
  situations: readonly string[] = [],
): Modifier[] => [...counted, ...tapped(situational, situations)];

export const tapped = (situational: readonly Modifier[], situations: readonly string[] = []): Modifier[] =>
  situational.filter(({ label }) => situations.includes(label));

/** The situations of an action's several rolls, each once, since one tap reaches them all. */
export const offeredBy = (
  ...rolls: (Pick<RollChanges, 'situational'> | null | undefined | false)[]
): Modifier[] =>
  uniqBy(
    rolls.flatMap((roll) => (roll ? roll.situational : [])),
    ({ label }) => label,
  );
