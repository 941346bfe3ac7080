import type { CreationStamp } from '~/rules/common/character';
import type { Ability, AbilityDefinition, Attribute } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter, GurpsRulings, GurpsSheet } from '~/rules/gurps/schema';
import { addAbility, newGurpsCharacter } from './build';
import { ATTRIBUTES, withAttribute } from './ledger';
import { reviseAbility, reviseSkill } from './revise';

export type QuickAbility = {
  definition: AbilityDefinition;
  level: number;
  points: number;
  skillPoints: number;
};

/** An attribute that is left out stays where it starts: Will at IQ, FP at HT. */
export type GurpsNumbers = Partial<Pick<GurpsSheet, 'budget' | 'energyReserve' | 'aptitude'>> & {
  attributes?: Partial<Record<Attribute, number>>;
  abilities?: readonly QuickAbility[];
};

/** A psi who can be played at once. */
export function quickGurpsCharacter(
  name: string,
  { attributes = {}, abilities = [], ...rest }: GurpsNumbers,
  stamp: CreationStamp,
  rulings: GurpsRulings,
  newId: () => string,
): GurpsCharacter {
  const blank = newGurpsCharacter(name, stamp, rulings);
  let sheet = { ...blank.sheet, ...rest };
  // Each attribute comes before those that start at it.
  for (const key of ATTRIBUTES) sheet = withAttribute(sheet, key, attributes[key] ?? sheet.attributes[key]);
  for (const { definition, skillPoints, ...bought } of abilities) {
    sheet = addAbility(sheet, definition, newId);
    const { id, skillId } = sheet.abilities.at(-1) as Ability;
    sheet = reviseAbility(sheet, id, bought);
    if (skillId !== null) sheet = reviseSkill(sheet, skillId, { points: skillPoints });
  }
  return { ...blank, sheet };
}
