import { type EffectTerms, listActiveEffect, listHeldEffect } from '~/rules/common/effects/effect-words';
import type { ListedEffect } from '~/rules/common/effects/effects';
import { type Sum, sum } from '~/rules/common/rolls/modifiers';
import type { Skill } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { skillLevel } from '~/rules/gurps/sheet/numbers';
import { CHANGE_OPTIONS } from './change-options';
import { changesOf, heldEffects } from './changes';
import { changesFor } from './roll-changes';

/** In seconds. */
export const ROUND = 1;

const TERMS: EffectTerms = { changeOptions: CHANGE_OPTIONS, round: ROUND };

export const listEffects = (character: GurpsCharacter): ListedEffect[] => [
  ...heldEffects(character).map(({ effect, kept, ability }) =>
    listHeldEffect(effect, kept ? 'while held' : 'always on', TERMS, ability),
  ),
  ...character.play.effects.map((effect) => listActiveEffect(effect, TERMS)),
];

/** A psi skill as it would be rolled now. */
export const psiSkillNow = (character: GurpsCharacter, skill: Skill, changes = changesOf(character)): Sum =>
  sum(
    { label: skill.name, value: skillLevel(character.sheet, skill).total },
    ...changesFor(character, { kind: 'psi', attribute: skill.attribute, names: [skill.name] }, changes)
      .counted,
  );
