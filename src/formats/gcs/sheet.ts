import { digest } from '~/formats/digest';
import { add } from '~/rules/common/rolls/modifiers';
import { nameKey } from '~/rules/common/words';
import { encumbrance } from '~/rules/gurps/body/movement';
import type { Ability, Skill } from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { blankSheet, withPower } from '~/rules/gurps/sheet/build';
import { skillLevel, techniqueLevel } from '~/rules/gurps/sheet/numbers';
import { abilityOf } from './ability';
import { adjustmentsOf } from './body';
import { type Itemised, itemisedBy, looseChanges, withoutItemised } from './changes';
import { attributesOf, type GcsDraft, isPsionic, NEW_SKILL, psiRows, skillChooser } from './choices';
import { ALL, drShown } from './dr';
import { gearOf, itemsEquipped } from './equipment';
import { shortName, skillFields, techniqueFields } from './fields';
import { type Found, FROM_GCS } from './findings';
import { levelOf, type Role } from './lines';
import {
  balancingRow,
  otherAttributes,
  plainSkills,
  plainTraits,
  pointsInGcs,
  spellRows,
} from './plain-rows';
import type { GcsRow } from './row';
import { attacksOf } from './weapons';

/** Ends the id of a skill that the player asked for, and that the file lacks. */
export const ADDED_SKILL = '-skill';

/** Sets adjustments so that the skills and techniques in `levels` come to exactly those levels. */
function withLevels(before: GurpsSheet, levels: ReadonlyMap<string, number>): GurpsSheet {
  const adjusted = <Row extends { id: string; adjustment: number }>(row: Row, now: number): Row => ({
    ...row,
    adjustment: row.adjustment + Math.floor(levels.get(row.id) ?? now) - now,
  });
  const sheet = {
    ...before,
    skills: before.skills.map((row) => adjusted(row, skillLevel(before, row).total)),
  };
  return {
    ...sheet,
    techniques: sheet.techniques.map((row) => adjusted(row, techniqueLevel(sheet, row).total)),
  };
}

/** GCS's level for a skill such as Climbing already counts what is carried now. */
function withLoadNoted(sheet: GurpsSheet): GurpsSheet {
  const at = encumbrance(sheet).level;
  const otherSkills = sheet.otherSkills.map((skill) =>
    skill.load ? { ...skill, load: { ...skill.load, at } } : skill,
  );
  return { ...sheet, otherSkills };
}

const gcsLevels = ({ findings }: GcsDraft): Map<string, number> =>
  new Map(
    [...findings.skills, ...findings.techniques].flatMap(({ id, row }) =>
      row.level === null ? [] : [[id, row.level]],
    ),
  );

/** `itemised` was taken out of GCS's whole figures, and `ofAbilities` are the weapons that are no attacks of their own. */
export type SheetRead = { sheet: GurpsSheet; itemised: Itemised; ofAbilities: Set<string> };

/** The sheet that a file and the player's choices come to. */
export function readSheet(draft: GcsDraft): SheetRead {
  const blank = blankSheet();
  const { file, findings } = draft;
  const psiTraits = psiRows(draft, findings.traits);
  const inRole = (role: Role) => psiTraits.filter((trait) => trait.role === role);
  const levelsIn = (traits: Found[]): number =>
    add(traits.map(({ row }) => (row.level === 0 ? 0 : Math.floor(levelOf(row, []) ?? 1))));

  let powered = blank;
  function powerId(name: string): string {
    const [sheet, id] = withPower(powered, shortName(name), () => FROM_GCS + digest('power', nameKey(name)));
    powered = sheet;
    return id;
  }

  const skills = psiRows(draft, findings.skills).map(
    ({ id, row, name, power }): Skill => ({
      id,
      powerId: powerId(power),
      ...skillFields(row, name),
      points: Math.max(0, Math.round(row.points)),
      adjustment: 0,
      origin: null,
    }),
  );

  const skillFor = skillChooser(draft);
  const skillRows = new Map(findings.skills.map(({ id, row }) => [id, row]));
  const psiOwners = new Set<GcsRow>();
  const abilities = inRole('ability').map((found): Ability => {
    const answer = skillFor(found);
    const skillRow = skillRows.get(answer);
    // A weapon may hang on the ability's skill.
    const line = { ...found, parts: skillRow ? [...found.parts, skillRow] : found.parts };
    for (const row of [line.row, ...line.parts]) psiOwners.add(row);
    const { power, skill, ...fields } = abilityOf(draft, found, line, answer);
    const skillId = answer === NEW_SKILL ? found.id + ADDED_SKILL : skillRow ? answer : null;
    if (answer === NEW_SKILL && skillId && skill) {
      skills.push({ id: skillId, powerId: powerId(power), ...skill, points: 0, adjustment: 0, origin: null });
    }
    return { ...fields, id: found.id, powerId: powerId(power), skillId, origin: null };
  });

  const skillIds = new Set(skills.map(({ id }) => id));
  const techniques = findings.techniques.flatMap(({ id, row, skillId }) =>
    skillId && skillIds.has(skillId) && row.level !== null
      ? {
          id,
          skillId,
          ...techniqueFields(row),
          points: Math.max(0, Math.round(row.points)),
          adjustment: 0,
          origin: null,
        }
      : [],
  );

  const talents = inRole('talent').map((talent) => ({ talent, id: powerId(talent.power) }));
  const reserves = draft.reserves.filter((reserve) => isPsionic(draft, reserve));
  const psi = new Set([...psiTraits, ...skills, ...techniques, ...reserves].map(({ id }) => id));

  const otherSkills = [...plainSkills(findings, psi), ...spellRows(file)];
  const attacks = attacksOf(file, otherSkills, psiOwners);
  const sheet = withLevels(
    {
      ...blank,
      budget: Math.round(file.totalPoints ?? pointsInGcs(file)),
      attributes: attributesOf(file, draft.choices.attributes),
      energyReserve: add(reserves.map(({ size }) => size)),
      aptitude: levelsIn(inRole('aptitude')),
      gestaltFamiliarity: inRole('familiarity').length > 0,
      powers: powered.powers.map((power) => ({
        ...power,
        talent: levelsIn(talents.filter(({ id }) => id === power.id).map(({ talent }) => talent)),
      })),
      abilities,
      skills,
      techniques,
      otherTraits: plainTraits(findings.traits, psi, file),
      otherSkills,
      attacks: attacks.filter(({ ofAbility }) => !ofAbility),
      dr: Math.max(0, drShown(file).get(ALL) ?? 0),
      gear: gearOf(file),
    },
    gcsLevels(draft),
  );
  const withChanges = findings.traits.filter(
    ({ id, role, row }) => !row.disabled && (role === 'ability' || !psi.has(id)),
  );
  const givers = [...withChanges.flatMap(({ row, parts }) => [row, ...parts]), ...itemsEquipped(file)];
  const itemised = itemisedBy(givers, file);
  const loose = otherAttributes(file, looseChanges(givers, file));
  const whole = {
    ...sheet,
    adjustments: adjustmentsOf(file, sheet),
    otherTraits: [...sheet.otherTraits, ...loose, ...balancingRow(file, sheet)],
  };
  return {
    sheet: withLoadNoted(withoutItemised(whole, itemised)),
    itemised,
    ofAbilities: new Set(attacks.flatMap(({ id, ofAbility }) => (ofAbility ? id : []))),
  };
}
