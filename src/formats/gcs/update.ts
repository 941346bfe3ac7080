import { pick } from 'es-toolkit';
import type { Item } from '~/rules/common/body/gear';
import { sameName } from '~/rules/common/words';
import type { Ability } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import type { GcsDraft } from './choices';
import { counterparts, isImported, type Row } from './counterparts';
import { SWITCHED_OFF } from './plain-rows';
import { ADDED_SKILL, gcsLevels, type ROWLESS, withLevels } from './sheet';

const local = <R extends Row>(rows: R[]): R[] => rows.filter((row) => !isImported(row));

/** The file's rows under their old ids, then those added here. Notes that only add to the file's stay. */
function mergedRows<R extends Row & { notes: string }>(
  here: R[],
  fresh: R[],
  kept?: (old: R, row: R) => Partial<R>,
): R[] {
  const olds = counterparts(here, fresh);
  const imported = fresh.map((row) => {
    const old = olds.get(row.id);
    if (!old) return row;
    const addsToFile = old.notes.includes(row.notes) && !old.notes.startsWith(SWITCHED_OFF);
    return { ...row, id: old.id, notes: addsToFile ? old.notes : row.notes, ...kept?.(old, row) };
  });
  return [...imported, ...local(here)];
}

/** What is carried, and how many uses are left, change at the table. */
const asInPlay = ({ carried, uses }: Item, item: Item): Partial<Item> => ({
  carried,
  uses: uses && item.uses ? { ...item.uses, left: Math.min(uses.left, item.uses.most) } : (uses ?? item.uses),
});

/** The file's sheet, plus all that was added here. Rows keep their ids, which the play state refers to. */
function mergedSheet(here: GurpsSheet, fresh: GurpsSheet, draft: GcsDraft): GurpsSheet {
  const oldSkills = counterparts(here.skills, fresh.skills);
  const oldAbilities = counterparts(here.abilities, fresh.abilities);
  const oldTechniques = counterparts(here.techniques, fresh.techniques);
  const oldPowers = new Map(
    fresh.powers.map(({ id, name }) => [
      id,
      here.powers.find((power) => power.id === id || sameName(power.name, name)),
    ]),
  );
  const powerId = (id: string): string => oldPowers.get(id)?.id ?? id;
  const setByGcs = (fresh.setByGcs ?? []).map(powerId);
  const filesOwn = new Set([...setByGcs, ...(here.setByGcs ?? [])]);
  const figure = <Field extends (typeof ROWLESS)[number]>(field: Field) =>
    (filesOwn.has(field) ? fresh : here)[field];
  const skillId = (id: string): string => oldSkills.get(id)?.id ?? id;
  const localSkills = new Set(local(here.skills).map(({ id }) => id));

  const abilities = fresh.abilities.map((ability): Ability => {
    const old = oldAbilities.get(ability.id);
    const ownSkill = old?.skillId && localSkills.has(old.skillId) ? old.skillId : null;
    return {
      ...ability,
      ...old,
      ...pick(ability, ['name', 'level', 'points', 'resistedBy']),
      ...(ability.pointsByLevel.length > 0 && pick(ability, ['pointsByLevel'])),
      ...(ability.damage && pick(ability, ['damage'])),
      description: old?.description || ability.description,
      powerId: powerId(ability.powerId),
      skillId: ability.skillId ? skillId(ability.skillId) : ownSkill,
    };
  });
  const techniques = fresh.techniques.map((technique) => ({
    ...technique,
    origin: oldTechniques.get(technique.id)?.origin ?? null,
    description: oldTechniques.get(technique.id)?.description || technique.description,
    skillId: skillId(technique.skillId),
  }));
  abilities.push(...local(here.abilities));
  techniques.push(...local(here.techniques));

  /** An imported row that has left the file stays while something added here stands on it. */
  function kept<R extends Row>(rows: R[], old: R[], needed: (string | null)[]): R[] {
    const [present, wanted] = [new Set(rows.map(({ id }) => id)), new Set(needed)];
    return [
      ...rows,
      ...old.filter((row) => !present.has(row.id) && (!isImported(row) || wanted.has(row.id))),
    ];
  }
  const skills = kept(
    fresh.skills.map((skill) => {
      const old = oldSkills.get(skill.id);
      // The file says nothing of a skill that the player added in the preview.
      if (old && skill.id.endsWith(ADDED_SKILL)) return old;
      return {
        ...skill,
        id: skillId(skill.id),
        powerId: powerId(skill.powerId),
        origin: old?.origin ?? null,
      };
    }),
    here.skills,
    [...abilities, ...techniques].map((row) => row.skillId),
  );
  const powersHere = here.powers.map((power) => (filesOwn.has(power.id) ? { ...power, talent: 0 } : power));
  const powers = kept(
    fresh.powers.map((power) => {
      const old = oldPowers.get(power.id);
      return { ...power, ...old, talent: old && !filesOwn.has(old.id) ? old.talent : power.talent };
    }),
    powersHere,
    [
      ...[...abilities, ...skills].map((row) => row.powerId),
      ...powersHere.map(({ id, talent }) => (talent ? id : null)),
    ],
  );

  const otherSkills = mergedRows(here.otherSkills, fresh.otherSkills);
  const oldOtherSkills = counterparts(here.otherSkills, fresh.otherSkills);
  const levels = new Map([...gcsLevels(draft)].map(([id, level]) => [skillId(id), level]));
  return withLevels(
    {
      ...fresh,
      energyReserve: figure('energyReserve'),
      aptitude: figure('aptitude'),
      gestaltFamiliarity: figure('gestaltFamiliarity'),
      setByGcs,
      powers,
      abilities,
      skills,
      techniques,
      otherTraits: mergedRows(here.otherTraits, fresh.otherTraits),
      otherSkills,
      attacks: mergedRows(here.attacks, fresh.attacks).map((attack) => {
        const id = oldOtherSkills.get(attack.skillId ?? '')?.id ?? attack.skillId;
        return { ...attack, skillId: otherSkills.some((skill) => skill.id === id) ? id : null };
      }),
      gear: mergedRows(here.gear, fresh.gear, asInPlay),
    },
    levels,
  );
}

export const updatedFromGcs = (
  here: GurpsCharacter,
  fresh: GurpsCharacter,
  draft: GcsDraft,
): GurpsCharacter => ({
  ...here,
  name: fresh.name,
  portrait: here.portrait ?? fresh.portrait,
  updatedAt: fresh.updatedAt,
  sheet: mergedSheet(here.sheet, fresh.sheet, draft),
});
