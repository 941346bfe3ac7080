import { sameName } from '~/rules/common/words';
import type { Ability } from '~/rules/gurps/ability';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import type { GcsDraft } from './choices';
import { counterparts, isImported, type Row } from './counterparts';
import { gcsLevels, type ROWLESS, withLevels } from './sheet';

/** What only Mindkeep knows of an ability. */
const houseRulesOf = ({ levelCap, qpCost, range, rangeCosts, upkeep, resistedBy, origin }: Ability) => ({
  levelCap,
  qpCost,
  range,
  rangeCosts,
  upkeep,
  resistedBy,
  origin,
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
  const local = <R extends Row>(rows: R[]): R[] => rows.filter((row) => !isImported(row));
  const localSkills = new Set(local(here.skills).map(({ id }) => id));

  const abilities = fresh.abilities.map((ability): Ability => {
    const old = oldAbilities.get(ability.id);
    const ownSkill = old?.skillId && localSkills.has(old.skillId) ? old.skillId : null;
    return {
      ...ability,
      ...(old && { ...houseRulesOf(old), id: old.id, description: old.description || ability.description }),
      powerId: powerId(ability.powerId),
      skillId: ability.skillId ? skillId(ability.skillId) : ownSkill,
    };
  });
  const techniques = fresh.techniques.map((technique) => ({
    ...technique,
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
    fresh.skills.map((skill) => ({ ...skill, id: skillId(skill.id), powerId: powerId(skill.powerId) })),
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
      otherTraits: [...fresh.otherTraits, ...local(here.otherTraits)],
      otherSkills: [...fresh.otherSkills, ...local(here.otherSkills)],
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
  notes: here.notes || fresh.notes,
  updatedAt: fresh.updatedAt,
  sheet: mergedSheet(here.sheet, fresh.sheet, draft),
});
