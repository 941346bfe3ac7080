import { contentsOf } from '~/formats/contents';
import type { Arrival } from '~/formats/import/arrival';
import type { Item } from '~/formats/library';
import { entriesOf, packNamed } from '~/formats/packs/pack';
import { skillFinder } from '~/formats/packs/skill-finder';
import { refuse } from '~/rules/common/refusal';
import { counted, listed } from '~/rules/common/words';
import { pointsByLevel } from './costs';
import { shortName, skillFields, techniqueFields, usualAbility } from './fields';
import type { GcsFile } from './file';
import { findPsi } from './findings';
import { abilityName } from './lines';

/** "@Psionic Skill@" is a blank for the player to fill. */
const isBlank = (name: string): boolean => /^@.*@$/.test(name);

/** The psi in a GCS library or template, as a pack named after the file. */
export function packOf(file: GcsFile): Arrival {
  const findings = findPsi(file);
  const skills = findings.skills.flatMap(({ id, row, name, power }) =>
    power ? { id, power, fields: skillFields(row, name), name } : [],
  );
  const skillFor = skillFinder(skills);
  const skillNames = new Map(skills.map(({ id, fields }) => [id, fields.name]));

  const abilities = findings.traits.flatMap((found) => {
    const { role, power, row, parts } = found;
    if (role !== 'ability' || !power) return [];
    const name = shortName(abilityName(found));
    return {
      ...usualAbility(name, power),
      skill: skillFor({ name, power })?.fields ?? null,
      pointsByLevel: pointsByLevel(found),
      description: [row, ...parts]
        .map(({ notes }) => notes)
        .concat(row.reference && `Page ${row.reference}.`)
        .filter(Boolean)
        .join('\n'),
    };
  });
  const techniques = findings.techniques.flatMap(({ row, power, skillId }) => {
    if (!power || !row.base) return [];
    const skill =
      skillNames.get(skillId ?? '') ?? (isBlank(row.base.skill) ? null : shortName(row.base.skill));
    return { ...techniqueFields(row), skill };
  });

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
      `The file does not price every level of ${listed(unpriced.slice(0, 12).map(({ name }) => name))}. Type those points on the sheet.`,
  ].filter((note) => note !== false);
  const pack = packNamed(file.name, 'Imported from GCS.');
  return { contents: contentsOf({ packs: [pack], library: entriesOf(pack, items) }), notes, usual: 'update' };
}
