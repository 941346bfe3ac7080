import type { CreationStamp } from '~/rules/common/character';
import type { Origin } from '~/rules/common/data/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { newIdentity } from '~/rules/common/data/new-identity';
import { refuse } from '~/rules/common/refusal';
import { nameKey, sameName } from '~/rules/common/words';
import type { Discipline, DisciplineDefinition, Power, PowerDefinition } from '~/rules/d20/psi/power';
import type { D20Character, D20Play, D20Rulings, D20Sheet } from '~/rules/d20/schema';
import { disciplineOf } from './numbers';

export const DISCIPLINES: readonly DisciplineDefinition[] = [
  { name: 'Psychokinesis', keyAbility: 'int' },
  { name: 'Psychometabolism', keyAbility: 'con' },
  { name: 'Psychoportation', keyAbility: 'dex' },
  { name: 'Telepathy', keyAbility: 'cha' },
  { name: 'ESP', keyAbility: 'wis' },
];

/** Rested, at the start of a meditation day. */
export const newD20Play = (): D20Play => ({
  clock: 0,
  pinned: [],
  drain: 0,
  maintained: [],
  subdual: 0,
  tickCount: 0,
  subdualCount: 0,
  passedOut: null,
  effects: [],
  favourites: [],
  damage: 0,
  temporaryHp: 0,
  recentDamage: 0,
  stable: false,
  stabiliseDue: false,
  inCombat: false,
  slept: 0,
  downtimeCount: 0,
  missedDays: 0,
  meditation: { dayCount: 0, today: 0, repaying: 0, spareMinutes: 0, spareQuarters: 0 },
  timer: null,
  undecided: null,
});

export const newD20Character = (name: string, stamp: CreationStamp, rulings: D20Rulings): D20Character => ({
  system: 'd20',
  ...newIdentity(name, stamp),
  sheet: {
    scores: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    classLevel: 1,
    characterLevel: 1,
    hitPoints: 6,
    concentration: 0,
    ac: 10,
    saves: { fortitude: 0, reflex: 0, will: 0 },
    bonusRanks: 0,
    thresholdModifiers: [],
    disciplines: DISCIPLINES.map((discipline) => ({ id: nameKey(discipline.name), ...discipline, ranks: 0 })),
    powers: [],
    initiative: 0,
    skills: [],
    attacks: [],
    gear: [],
  },
  rulings,
  play: newD20Play(),
});

/** With no Ranks. A standard one comes with its key ability. */
export const newDiscipline = (name: string, id: string): Discipline => ({
  id,
  name: name.trim(),
  keyAbility: 'int',
  ...DISCIPLINES.find((standard) => sameName(standard.name, name)),
  ranks: 0,
});

/** Gives the sheet its own copy of a power, and the power's discipline if it has none of that name. */
export function addPower(
  sheet: D20Sheet,
  definition: PowerDefinition,
  newId: () => string,
  origin: Origin = null,
): D20Sheet {
  const { discipline: name, ...fields } = structuredClone(definition);
  const known = sheet.disciplines.find((discipline) => sameName(discipline.name, name));
  const discipline = known ?? newDiscipline(name, newId());
  const disciplines = known ? sheet.disciplines : [...sheet.disciplines, discipline];
  const powers = [...sheet.powers, { ...fields, id: newId(), disciplineId: discipline.id, origin }];
  if (Math.max(powers.length, disciplines.length) > LIMITS.rows) {
    refuse(`A character holds at most ${LIMITS.rows} powers and as many disciplines.`);
  }
  return { ...sheet, disciplines, powers };
}

export function definitionOf(sheet: D20Sheet, power: Power): PowerDefinition {
  const { id: _id, disciplineId: _disciplineId, origin: _origin, ...fields } = power;
  return { ...fields, discipline: disciplineOf(sheet, power).name };
}
