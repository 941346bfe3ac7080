import { patched, rowById, without } from '~/rules/common/data/rows';
import { refuse } from '~/rules/common/refusal';
import { sameName } from '~/rules/common/words';
import {
  type Ability,
  type Skill,
  type Technique,
  UNIVERSAL_TECHNIQUES,
  type Universal,
} from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { addSkill, addTechnique, type NewId, withPower } from './build';
import { powerOf, skillOf, universalTechnique } from './numbers';
import { attackLevel, usualDefence } from './other-skills';

/** The ability's skill, if it serves no other. */
export const ownSkill = (sheet: GurpsSheet, ability: Ability): Skill | undefined =>
  sheet.abilities.some(({ id, skillId }) => id !== ability.id && skillId === ability.skillId)
    ? undefined
    : skillOf(sheet, ability);

export const reviseSkill = (sheet: GurpsSheet, id: string, changed: Partial<Skill>): GurpsSheet => ({
  ...sheet,
  skills: patched(sheet.skills, id, changed),
});

/**
 * Points that came from the price list follow the level, and typed ones stay. A skill that serves this
 * ability alone follows it to another power, and to another name if they shared one.
 */
export function reviseAbility(sheet: GurpsSheet, id: string, changed: Partial<Ability>): GurpsSheet {
  const old = rowById(sheet.abilities, id);
  const { level, pointsByLevel, name, powerId } = { ...old, ...changed };
  const listed = old.points === old.pointsByLevel[old.level - 1];
  const points = (listed ? pointsByLevel[level - 1] : undefined) ?? old.points;
  const revised = { ...sheet, abilities: patched(sheet.abilities, id, { points, ...changed }) };
  const skill = ownSkill(sheet, old);
  if (!skill) return revised;
  return reviseSkill(revised, skill.id, {
    name: skill.name === old.name ? name : skill.name,
    powerId: skill.powerId === old.powerId ? powerId : skill.powerId,
  });
}

/** What a skill or technique of the player's own starts as. */
export const USUAL_SKILL = { attribute: 'iq', difficulty: 'hard' } as const;
export const USUAL_TECHNIQUE = {
  difficulty: 'hard',
  penalty: 4,
  universal: null,
  description: '',
  skill: null,
} as const;

/** Two powers may each have an ability of one name. */
export const hasAbility = (sheet: GurpsSheet, { name, power }: { name: string; power: string }): boolean =>
  sheet.abilities.some(
    (ability) => sameName(ability.name, name) && sameName(powerOf(sheet, ability).name, power),
  );

/** Adds the usual kind of psi skill as the last row. */
export function addOwnSkill(sheet: GurpsSheet, name: string, power: string, newId: NewId): GurpsSheet {
  const added = addSkill(sheet, { name, power, ...USUAL_SKILL }, newId);
  return added.skills.length > sheet.skills.length ? added : refuse(`${power} already has a ${name} skill.`);
}

/** Gives an ability the skill of its own name, which is added unless its power has one. */
export function withNamesakeSkill(sheet: GurpsSheet, abilityId: string, newId: NewId): GurpsSheet {
  const ability = rowById(sheet.abilities, abilityId);
  const { name, powerId } = ability;
  const known = sheet.skills.find((skill) => skill.powerId === powerId && sameName(skill.name, name));
  const skilled = known ? sheet : addOwnSkill(sheet, name, powerOf(sheet, ability).name, newId);
  const skillId = (known ?? skilled.skills.at(-1))?.id;
  return { ...skilled, abilities: patched(sheet.abilities, abilityId, { skillId }) };
}

/** Adds a power as the last row. */
export function addOwnPower(sheet: GurpsSheet, name: string, newId: NewId): GurpsSheet {
  const [added] = withPower(sheet, name, newId);
  return added === sheet ? refuse(`${name} is already on the sheet.`) : added;
}

/** Adds a technique as the last row. The name of a universal one brings that one. */
export function addOwnTechnique(sheet: GurpsSheet, name: string, skillId: string, newId: NewId): GurpsSheet {
  const universal = Object.values(UNIVERSAL_TECHNIQUES).find((technique) => sameName(technique.name, name));
  if (
    universal &&
    sheet.techniques.some((row) => row.skillId === skillId && row.universal === universal.universal)
  ) {
    refuse(`That skill already has ${universal.name}.`);
  }
  return addTechnique(sheet, universal ?? { name, ...USUAL_TECHNIQUE }, newId, null, skillId);
}

/** A universal technique gets a row of its own once it is changed for a skill. */
export function reviseUniversal(
  sheet: GurpsSheet,
  skillId: string,
  universal: Universal,
  changed: Partial<Technique>,
  newId: NewId,
): GurpsSheet {
  const technique = universalTechnique(sheet, rowById(sheet.skills, skillId), universal);
  const techniques = sheet.techniques.includes(technique)
    ? patched(sheet.techniques, technique.id, changed)
    : [...sheet.techniques, { ...technique, ...changed, id: newId() }];
  return { ...sheet, techniques };
}

/** Its techniques go with it, and the abilities that it served are left with no skill. */
export const removeSkill = (sheet: GurpsSheet, id: string): GurpsSheet => ({
  ...sheet,
  skills: without(sheet.skills, id),
  techniques: sheet.techniques.filter((technique) => technique.skillId !== id),
  abilities: sheet.abilities.map((ability) =>
    ability.skillId === id ? { ...ability, skillId: null } : ability,
  ),
});

/** A skill that served it alone goes with it. */
export function removeAbility(sheet: GurpsSheet, id: string): GurpsSheet {
  const skill = ownSkill(sheet, rowById(sheet.abilities, id));
  const rest = { ...sheet, abilities: without(sheet.abilities, id) };
  return skill ? removeSkill(rest, skill.id) : rest;
}

/** Its abilities and skills go with it. */
export const removePower = (sheet: GurpsSheet, id: string): GurpsSheet =>
  sheet.skills
    .filter((skill) => skill.powerId === id)
    .reduce((rest, skill) => removeSkill(rest, skill.id), {
      ...sheet,
      powers: without(sheet.powers, id),
      abilities: sheet.abilities.filter((ability) => ability.powerId !== id),
    });

/** The fewest points that put a skill one level higher. */
export const nextSkillPoints = (points: number): number =>
  points < 2 ? points + 1 : 4 * (Math.floor(points / 4) + 1);

/** The attacks that were rolled against it keep their level. */
export const removeOtherSkill = (sheet: GurpsSheet, id: string): GurpsSheet => ({
  ...sheet,
  otherSkills: without(sheet.otherSkills, id),
  attacks: sheet.attacks.map((attack) =>
    attack.skillId === id
      ? { ...attack, skillId: null, level: attackLevel(sheet, attack)?.total ?? null }
      : attack,
  ),
});

/** Parry and Block are stored whole, so an edit that moves an attack's level moves them as the rule would. */
export function withDefencesMoved(before: GurpsSheet, after: GurpsSheet): GurpsSheet {
  const attacks = after.attacks.map((attack) => {
    const old = before.attacks.find(({ id }) => id === attack.id);
    const [was, is] = [old && attackLevel(before, old), attackLevel(after, attack)];
    const by = was && is ? usualDefence(is.total) - usualDefence(was.total) : 0;
    const moved = (defence: number | null): number | null => (defence === null ? null : defence + by);
    return by === 0 ? attack : { ...attack, parry: moved(attack.parry), block: moved(attack.block) };
  });
  return { ...after, attacks };
}
