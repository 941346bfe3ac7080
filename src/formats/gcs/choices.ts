import { skillFinder } from '~/formats/packs/skill-finder';
import { type Attribute, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { ATTRIBUTE_COSTS, ATTRIBUTES } from '~/rules/gurps/sheet/ledger';
import { resistanceIn } from './ability-text';
import { isPassive, rangeIn, usualAttribute, weaponLevel } from './ability-use';
import { usualAbility } from './fields';
import type { GcsFile } from './file';
import type { Findings, Found } from './findings';
import { abilityName } from './lines';
import type { Reserve } from './reserves';

export const NO_SKILL = 'none';
export const NEW_SKILL = 'new';
/** No roll and no cost. */
export const ALWAYS_ON = 'always';
/** Rolled at the level that GCS shows for its weapon. */
export const AS_WEAPON = 'weapon';

/** Only what the player has answered. Whatever is absent takes its default. */
export type Choices = {
  /** By row id: a power's name, or null for "not psi". */
  powers: Record<string, string | null>;
  /** By ability id: a skill's id, an attribute to roll against, or one of the four answers above. */
  skills: Record<string, string>;
  /** By ability id: what resists it, or '' for nothing. */
  resistances: Record<string, string>;
  /** By ability id, in yards. */
  ranges: Record<string, number>;
  /** By reserve id: whether it is psionic. */
  reserves: Record<string, boolean>;
  /** For attributes that the file lacks. */
  attributes: Partial<Record<Attribute, number>>;
};

export const NO_CHOICES: Choices = {
  powers: {},
  skills: {},
  resistances: {},
  ranges: {},
  reserves: {},
  attributes: {},
};

export type GcsDraft = {
  file: GcsFile;
  findings: Findings;
  reserves: Reserve[];
  choices: Choices;
  /** Scaled down, once the preview has done so. */
  portrait: string | null;
  /** Characters here that this file may be a newer copy of, and the one that it is taken for. */
  candidates: GurpsCharacter[];
  earlier: GurpsCharacter | null;
  /** The sheets that earlier files gave those characters, by their ids. */
  lastRead: ReadonlyMap<string, GurpsSheet>;
  /** It goes into the library, and not among the characters. */
  asFoe: boolean;
};

export const powerChosen = ({ choices }: GcsDraft, { id, power }: Found): string | null =>
  choices.powers[id] === undefined ? power : choices.powers[id];

/** What a well-known ability of that name is resisted by. */
export const usualResistance = (ability: Found): string =>
  usualAbility(abilityName(ability), ability.power ?? '').resistedBy;

export const resistanceChosen = ({ choices }: GcsDraft, ability: Found): string =>
  choices.resistances[ability.id] ?? resistanceIn(ability) ?? usualResistance(ability);

export const isPsionic = ({ choices }: GcsDraft, { id, psionic }: Reserve): boolean =>
  choices.reserves[id] ?? psionic;

/** The rows that are psi as things stand, each with its power. */
export const psiRows = <Row extends Found>(draft: GcsDraft, rows: Row[]): (Row & { power: string })[] =>
  rows.flatMap((row) => {
    const power = powerChosen(draft, row);
    return power ? { ...row, power } : [];
  });

/** How an ability is used when the file has no skill for it. */
function withoutSkill(ability: Found, file: GcsFile): string {
  if (weaponLevel(ability)) return AS_WEAPON;
  return usualAttribute(ability) ?? (isPassive(ability, file) ? ALWAYS_ON : NO_SKILL);
}

export const rangeChosen = ({ choices }: GcsDraft, ability: Found): number | null =>
  choices.ranges[ability.id] ?? rangeIn(ability);

/** Gives what an ability is rolled against as things stand, as `Choices.skills` would say it. */
export function skillChooser(draft: GcsDraft): (ability: Found) => string {
  const skills = psiRows(draft, draft.findings.skills);
  const answers = new Set([
    NO_SKILL,
    NEW_SKILL,
    ALWAYS_ON,
    AS_WEAPON,
    ...SKILL_ATTRIBUTES,
    ...skills.map(({ id }) => id),
  ]);
  const find = skillFinder(skills);
  return (ability) => {
    const answer = draft.choices.skills[ability.id];
    if (answer && answers.has(answer)) return answer;
    return (
      find({ name: abilityName(ability), power: ability.power })?.id ?? withoutSkill(ability, draft.file)
    );
  };
}

export const missingAttributes = (file: GcsFile): Attribute[] =>
  ATTRIBUTES.filter((attribute) => !file.attributes.some(({ id }) => id === attribute));

/** The file's own figures. One that it lacks is the player's answer, or else what it would be with no points spent. */
export function attributesOf(file: GcsFile, answers: Choices['attributes']): GurpsSheet['attributes'] {
  const score = (attribute: Attribute): number => {
    const given = file.attributes.find(({ id }) => id === attribute)?.value ?? answers[attribute];
    const start = ATTRIBUTE_COSTS[attribute].startsAt;
    return Math.max(0, Math.floor(given ?? (start ? score(start) : 10)));
  };
  return Object.fromEntries(
    ATTRIBUTES.map((attribute) => [attribute, score(attribute)]),
  ) as GurpsSheet['attributes'];
}
