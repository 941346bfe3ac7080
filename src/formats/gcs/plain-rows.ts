import { inRange } from 'es-toolkit';
import { stableIds } from '~/formats/digest';
import type { Change } from '~/rules/common/effects/effects';
import { add } from '~/rules/common/rolls/modifiers';
import { ATTRIBUTE_NAMES, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';
import type { GurpsSheet, GurpsTrait, OtherRow, OtherSkill } from '~/rules/gurps/schema';
import { ledger } from '~/rules/gurps/sheet/ledger';
import { changesIn, SENSE_IDS } from './changes';
import { attributesOf } from './choices';
import { figuresLine, shortName, skillFields } from './fields';
import type { GcsFile } from './file';
import { type Findings, type Found, FROM_GCS } from './findings';
import { type GcsRow, leaves, paidFor, qualified } from './row';

/** Ends the id of a row that looked like psi and that the player said was not, so that the answer lasts. */
export const NOT_PSI = '-plain';

function plainRow(id: string, name: string, row: GcsRow, ...remarks: string[]): OtherRow {
  const modifiers = row.modifiers.filter(({ on }) => on).map(({ name, notes }) => qualified(name, notes));
  const notes = [
    row.disabled && 'Switched off in GCS.',
    shortName(name) !== name && name,
    ...remarks,
    row.selfControl === 1 && 'Cannot be resisted.',
    row.frequency && (row.frequency >= 18 ? 'Always there.' : `Appears on ${row.frequency} or less.`),
    row.share < 1 && 'An alternative ability, at a fifth of its cost.',
    modifiers.join('; '),
    row.notes,
  ];
  return {
    id,
    name: shortName(name),
    level: row.level,
    points: row.disabled ? 0 : paidFor(row),
    notes: notes.filter(Boolean).join('\n'),
  };
}

/** The traits whose ids are not among `psi`. */
export const plainTraits = (rows: Found[], psi: ReadonlySet<string>, file: GcsFile): GurpsTrait[] =>
  rows.flatMap(({ id, name, row, parts, power }) => {
    if (psi.has(id)) return [];
    const trait = plainRow(power ? id + NOT_PSI : id, name, row);
    if (row.disabled) return trait;
    const found = [row, ...parts].map((one) => changesIn(one, file));
    const changes = found.flatMap((one) => one.changes);
    const { selfControl } = row;
    return {
      ...trait,
      notes: [trait.notes, ...found.flatMap((one) => one.remarks)].filter(Boolean).join('\n'),
      ...(changes.length > 0 && { changes }),
      ...(selfControl !== null && selfControl >= 3 && { selfControl }),
    };
  });

/** A skill keeps GCS's level. One without a level gets no difficulty either, or Mindkeep would work a level out. */
function plainSkill(id: string, name: string, row: GcsRow, remark: string): OtherSkill {
  const { attribute, difficulty } = skillFields(row, name);
  const isKnown = row.difficulty.startsWith(`${attribute}/`);
  const penalty = Number(row.raw.encumbrance_penalty_multiplier);
  return {
    ...plainRow(id, name, row, remark),
    // The sheet's own encumbrance is filled in once its gear has been read.
    ...(inRange(penalty, 1, 10) && row.level !== null && { load: { penalty: Math.floor(penalty), at: 0 } }),
    ...(isKnown && { attribute }),
    ...(isKnown && row.level !== null && { difficulty }),
  };
}

/** A technique moves with the attribute of its skill. */
export function plainSkills({ skills, techniques }: Findings, psi: ReadonlySet<string>): OtherSkill[] {
  const bases = new Map(skills.map(({ id, row }) => [id, row.difficulty]));
  return [...skills.map((skill) => ({ ...skill, skillId: null })), ...techniques].flatMap(
    ({ id, name, row, power, skillId }) => {
      if (psi.has(id)) return [];
      const skill = plainSkill(
        power ? id + NOT_PSI : id,
        name,
        row,
        row.base ? `Technique of ${row.base.skill}.` : '',
      );
      const attribute = SKILL_ATTRIBUTES.find((known) => bases.get(skillId ?? '')?.startsWith(`${known}/`));
      return attribute ? { ...skill, attribute } : skill;
    },
  );
}

const SPELL_FIGURES = {
  casting_cost: 'Cost',
  maintenance_cost: 'To maintain',
  casting_time: 'Time',
  duration: 'Lasts',
  resist: 'Resisted by',
};

export function spellRows({ spells }: GcsFile): OtherSkill[] {
  const idOf = stableIds(FROM_GCS);
  return spells.map((row) => ({
    ...plainSkill(idOf('spell', row.id || row.name), row.name, row, figuresLine(row.raw, SPELL_FIGURES)),
    spell: true,
  }));
}

export function pointsInGcs(file: GcsFile): number {
  const rows = [...leaves(file.skills), ...file.spells, ...file.traits].filter((row) => !row.disabled);
  return add([...file.attributes, ...rows].map(({ points }) => points));
}

/** GCS prices attributes its own way and has some that Mindkeep lacks. One row makes the totals agree. */
export function balancingRow(file: GcsFile, sheet: GurpsSheet): OtherRow[] {
  const points = Math.round(
    pointsInGcs(file) - ledger({ ...sheet, attributes: attributesOf(file, {}) }).spent,
  );
  const notes =
    'Makes the points spent agree with GCS, which also counts Basic Speed, attribute bonuses bought as traits, and discounts.';
  return points === 0
    ? []
    : [{ id: `${FROM_GCS}balance`, name: 'Priced differently in GCS', level: null, points, notes }];
}

const ON_THE_SHEET = ['basic_speed', 'basic_move', 'fright_check', ...Object.keys(SENSE_IDS)];

export const OTHER_ATTRIBUTES = `${FROM_GCS}attributes`;

/** A table's own attributes and pools have no field here, and `changes` have no trait of their own. */
export function otherAttributes({ attributes }: GcsFile, changes: Change[]): GurpsTrait[] {
  const notes = attributes
    .filter(({ id }) => !Object.hasOwn(ATTRIBUTE_NAMES, id) && !ON_THE_SHEET.includes(id))
    .map(({ name, value, damage }) => `${name} ${damage ? `${value - damage} of ` : ''}${value}`)
    .join('; ');
  const row = { id: OTHER_ATTRIBUTES, name: 'Other attributes', level: null, points: 0, notes };
  if (changes.length > 0) return [{ ...row, changes }];
  return notes ? [row] : [];
}
