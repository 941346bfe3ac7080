import type { CreationStamp } from '~/rules/common/character';
import type { Origin } from '~/rules/common/data/fields';
import { newIdentity } from '~/rules/common/data/new-identity';
import { refuse } from '~/rules/common/refusal';
import { sameName } from '~/rules/common/words';
import type {
  Ability,
  AbilityDefinition,
  Skill,
  SkillDefinition,
  Technique,
  TechniqueDefinition,
} from '~/rules/gurps/psi/ability';
import type { GurpsAttack, GurpsCharacter, GurpsRulings, GurpsSheet } from '~/rules/gurps/schema';
import { powerOf, skillOf } from './numbers';

export const POWERS = [
  { name: 'Ergokinesis', rare: false },
  { name: 'Probability Alteration', rare: false },
  { name: 'Psychic Healing', rare: false },
  { name: 'Psychokinesis', rare: false },
  { name: 'Telepathy', rare: false },
  { name: 'Teleportation', rare: true },
  { name: 'Vampirism', rare: true },
] as const;

export const blankSheet = (): GurpsSheet => ({
  budget: 150,
  attributes: { st: 10, dx: 10, iq: 10, ht: 10, will: 10, per: 10, hp: 10, fp: 10, qn: 10, qp: 10 },
  energyReserve: 0,
  aptitude: 0,
  gestaltFamiliarity: false,
  powers: [],
  abilities: [],
  skills: [],
  techniques: [],
  otherTraits: [],
  otherSkills: [],
  attacks: [],
  dr: 0,
  adjustments: { speed: 0, move: 0, dodge: 0, fright: 0, lift: 0 },
  gear: [],
});

export const newGurpsCharacter = (
  name: string,
  stamp: CreationStamp,
  rulings: GurpsRulings,
): GurpsCharacter => ({
  system: 'gurps',
  ...newIdentity(name, stamp),
  sheet: blankSheet(),
  rulings,
  play: {
    clock: 0,
    pinned: [],
    spent: { qp: 0, reserve: 0, fp: 0, hp: 0 },
    recovery: { qp: 0, reserve: 0, fp: 0 },
    inCombat: false,
    kept: [],
    crippled: [],
    checksDue: [],
    failures: [],
    effects: [],
    favourites: [],
    shock: 0,
    newShock: 0,
    stunned: false,
    exhausted: null,
    knockedOut: false,
    mortallyWounded: false,
    dead: false,
    rollsDue: [],
    downtimeCount: 0,
  },
});

export const newAttack = (given: Pick<GurpsAttack, 'id' | 'name'> & Partial<GurpsAttack>): GurpsAttack => ({
  skillId: null,
  level: null,
  damage: '',
  parry: null,
  block: null,
  ranged: false,
  notes: '',
  ...given,
});

export type NewId = () => string;

const named = <T extends { name: string }>(rows: readonly T[], name: string): T | undefined =>
  rows.find((row) => sameName(row.name, name));

/** The sheet with a power of that name, which is added unless it is there, and that power's id. */
export function withPower(sheet: GurpsSheet, name: string, newId: NewId): [GurpsSheet, string] {
  const known = named(sheet.powers, name);
  if (known) return [sheet, known.id];
  const power = { id: newId(), name, rare: false, ...named(POWERS, name), talent: 0 };
  return [{ ...sheet, powers: [...sheet.powers, power] }, power.id];
}

/** Likewise for a skill. Two powers may each have a skill of one name, since their Talents differ. */
export function withSkill(
  before: GurpsSheet,
  { power, ...fields }: SkillDefinition,
  newId: NewId,
  origin: Origin = null,
): [GurpsSheet, string] {
  const [sheet, powerId] = withPower(before, power, newId);
  const known = sheet.skills.find((skill) => skill.powerId === powerId && sameName(skill.name, fields.name));
  if (known) return [sheet, known.id];
  const skill = { id: newId(), powerId, ...fields, points: 1, adjustment: 0, origin };
  return [{ ...sheet, skills: [...sheet.skills, skill] }, skill.id];
}

/** Adds a skill with one point in it. A skill that the sheet already has is left as it is. */
export const addSkill = (
  sheet: GurpsSheet,
  definition: SkillDefinition,
  newId: NewId,
  origin: Origin = null,
): GurpsSheet => withSkill(sheet, definition, newId, origin)[0];

/** Adds an ability at level 1 as the last row, finding or creating its power and skill by name. */
export function addAbility(
  before: GurpsSheet,
  { power, skill, ...fields }: AbilityDefinition,
  newId: NewId,
  origin: Origin = null,
): GurpsSheet {
  const [powered, powerId] = withPower(before, power, newId);
  const [sheet, skillId] = skill ? withSkill(powered, { ...skill, power }, newId) : [powered, null];
  const ability = {
    id: newId(),
    powerId,
    skillId,
    level: 1,
    points: fields.pointsByLevel[0] ?? 0,
    ...fields,
    origin,
  };
  return { ...sheet, abilities: [...sheet.abilities, ability] };
}

/** Adds a technique at default as the last row: to the skill `skillId`, or else to the one that it names. */
export function addTechnique(
  sheet: GurpsSheet,
  { skill: skillName, ...fields }: TechniqueDefinition,
  newId: NewId,
  origin: Origin = null,
  skillId: string | null = null,
): GurpsSheet {
  const skill =
    skillOf(sheet, { skillId }) ??
    (skillName === null ? refuse(`Choose a skill for ${fields.name}.`) : named(sheet.skills, skillName)) ??
    refuse(`${fields.name} needs the ${skillName} skill. Add that first.`);
  if (sheet.techniques.some((row) => row.skillId === skill.id && sameName(row.name, fields.name))) {
    refuse(`${skill.name} already has ${fields.name}.`);
  }
  const technique = { id: newId(), skillId: skill.id, ...fields, points: 0, adjustment: 0, origin };
  return { ...sheet, techniques: [...sheet.techniques, technique] };
}

export function definitionOfSkill(sheet: GurpsSheet, skill: Skill): SkillDefinition {
  const { name, attribute, difficulty } = skill;
  return { name, attribute, difficulty, power: powerOf(sheet, skill).name };
}

export function definitionOfAbility(sheet: GurpsSheet, ability: Ability): AbilityDefinition {
  const { id, powerId, skillId, level, points, origin, ...fields } = ability;
  const skill = skillOf(sheet, ability);
  return {
    ...fields,
    power: powerOf(sheet, ability).name,
    skill: skill ? { name: skill.name, attribute: skill.attribute, difficulty: skill.difficulty } : null,
  };
}

export function definitionOfTechnique(sheet: GurpsSheet, technique: Technique): TechniqueDefinition {
  const { id, skillId, points, adjustment, origin, ...fields } = technique;
  return { ...fields, skill: technique.universal ? null : (skillOf(sheet, technique)?.name ?? null) };
}
