import type { ParsedImport } from '~/formats/import/parsed-import';
import { entriesOf, itemKey, packCalled } from '~/formats/packs/pack';
import { skillFinder } from '~/formats/packs/skill-finder';
import { refuse } from '~/rules/common/refusal';
import { counted } from '~/rules/common/words';
import type { TechniqueDefinition } from '~/rules/gurps/psi/ability';
import { contentsOf } from '~/schema/contents';
import type { Item, Pack } from '~/schema/library';
import { damageIn, resistanceIn } from './ability-text';
import { asAttack } from './ability-use';
import { pointsByLevel } from './costs';
import { descriptionOf, shortName, skillFields, someOf, techniqueFields, usualAbility } from './fields';
import type { GcsFile } from './file';
import { findPsi } from './findings';
import { abilityName } from './lines';

/** "@Psionic Skill@" is a blank for the player to fill. */
const isBlank = (name: string): boolean => /^@.*@$/.test(name);

/** A skill can have only one technique of a name, so namesakes are called after the short notes that differ. */
function toldApart(techniques: TechniqueDefinition[]): TechniqueDefinition[] {
  const keyOf = (definition: TechniqueDefinition): string => itemKey({ kind: 'technique', definition });
  const lastNotes = new Map(techniques.map((one) => [keyOf(one), one.description]));
  const clashing = new Set(
    techniques.filter((one) => lastNotes.get(keyOf(one)) !== one.description).map(keyOf),
  );
  return techniques.map((one) =>
    clashing.has(keyOf(one)) && /^.{1,60}$/.test(one.description)
      ? { ...one, name: shortName(`${one.name}: ${one.description}`) }
      : one,
  );
}

/** GCS knows nothing of the house rules' fields, and an empty one says nothing. */
const statedIn = ({ kind, definition }: Item): string[] =>
  Object.entries(definition)
    .filter(
      ([field]) =>
        kind !== 'ability' ||
        ['name', 'skill', 'pointsByLevel', 'damage', 'attack', 'takesDistance', 'description'].includes(
          field,
        ),
    )
    .flatMap(([field, value]) => (value === null || value.length === 0 ? [] : field));

/** The psi in a GCS library or template, as a pack named after the file. */
export function packOf(file: GcsFile, packs: readonly Pack[]): ParsedImport {
  const findings = findPsi(file);
  const skills = findings.skills.flatMap(({ id, row, name, power }) =>
    power ? { id, power, fields: skillFields(row, name), name } : [],
  );
  const skillFor = skillFinder(skills);
  const skillNames = new Map(skills.map(({ id, fields }) => [id, fields.name]));

  const abilities = findings.traits.flatMap((found) => {
    const { role, power, row } = found;
    if (role !== 'ability' || !power) return [];
    const name = shortName(abilityName(found));
    const usual = usualAbility(name, power);
    const resistedBy = resistanceIn(found);
    return {
      ...asAttack(found, resistedBy ?? usual.resistedBy),
      ...usual,
      skill: skillFor({ name, power })?.fields ?? null,
      ...(resistedBy && { resistedBy }),
      ...damageIn(found),
      pointsByLevel: pointsByLevel(found),
      description: descriptionOf(found, row.reference && `Page ${row.reference}.`),
    };
  });
  const given = findings.techniques.flatMap(({ row, power, skillId }) => {
    if (!power || !row.base) return [];
    const skill =
      skillNames.get(skillId ?? '') ?? (isBlank(row.base.skill) ? null : shortName(row.base.skill));
    return { ...techniqueFields(row), skill };
  });

  const techniques = toldApart(given);

  const items: Item[] = [
    ...abilities.map((definition) => ({ kind: 'ability' as const, definition })),
    ...skills.map(({ fields, power }) => ({ kind: 'skill' as const, definition: { ...fields, power } })),
    ...techniques.map((definition) => ({ kind: 'technique' as const, definition })),
  ];
  if (items.length === 0)
    refuse('It is a GCS library or template, but holds no psi abilities, skills or techniques.');

  const others = findings.traits.length + findings.skills.length + findings.techniques.length - items.length;
  const unpriced = abilities.filter(
    ({ pointsByLevel }) => pointsByLevel.length === 0 || pointsByLevel.includes(0),
  );
  const notes = [
    others > 0 &&
      `Left out: ${counted(others, 'row')} that a pack has no place for, such as Talents and ordinary traits.`,
    abilities.length > 0 &&
      skills.length === 0 &&
      'Skills and techniques are in the matching .skl file. Import that too, and each ability finds its own.',
    unpriced.length > 0 &&
      `The file does not price every level of ${someOf(unpriced)}. Type those points on the sheet.`,
  ].filter((note) => note !== false);
  const pack = packCalled(packs, file.name, 'Imported from GCS.');
  return {
    contents: contentsOf({ packs: [pack], library: entriesOf(pack, items) }),
    notes,
    statedFields: new Map(items.map((item) => [itemKey(item), statedIn(item)])),
  };
}
