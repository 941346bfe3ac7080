import { nameKey } from '~/rules/common/words';
import type { Ability, DisciplineDefinition } from '~/rules/d20/psi/power';
import { DISCIPLINES } from '~/rules/d20/sheet/build';
import { type CellsRead, readCells } from './cells';
import { type Cells, type Column, squeeze } from './columns';
import type { Listed } from './listing';

/** What the player said about one power. It is found again by its `key` or, once renamed, by `where` it stands. */
type PowerAnswer = { key: string; where: string; cells: Cells; leftOut: boolean };

/** What the player has typed and chosen in the preview. It is plain JSON, and outlives any one reading of the text. */
export type PowersAnswers = {
  packName: string | null;
  powers: PowerAnswer[];
  disciplines: DisciplineDefinition[];
};

export const NO_ANSWERS: PowersAnswers = { packName: null, powers: [], disciplines: [] };

/** `asked` are the cells that could not be read at first. They stay on show once they are fixed. */
export type DraftPower = Listed & CellsRead & { key: string; asked: Column[]; leftOut: boolean };

export type PowersDraft = {
  /** As the text has them, before any answer. */
  listed: DraftPower[];
  usualPackName: string;
  /** The player's own disciplines, in the library. */
  known: DisciplineDefinition[];
  answers: PowersAnswers;
};

export function draftPowers(listed: Listed[]): DraftPower[] {
  const seen = new Map<string, number>();
  return listed.map((one) => {
    const read = readCells(one.cells);
    const called = nameKey(one.cells.name || one.source);
    seen.set(called, (seen.get(called) ?? 0) + 1);
    const asked = read.problems.map(({ column }) => column);
    return { ...one, ...read, key: `${called} ${seen.get(called)}`, asked, leftOut: false };
  });
}

/** The list with the player's fixes. A fix lapses once the text itself has been corrected. */
export function powersOf({ listed, answers }: PowersDraft): DraftPower[] {
  const keys = new Set(listed.map(({ key }) => key));
  const byPlace = new Map(
    answers.powers.map((answer) => [keys.has(answer.key) ? answer.key : answer.where, answer]),
  );
  return listed.map((power) => {
    const answer = byPlace.get(power.key) ?? byPlace.get(power.where);
    if (!answer) return power;
    const cells = { ...power.cells };
    for (const column of power.asked) cells[column] = answer.cells[column] ?? cells[column];
    return { ...power, cells, ...readCells(cells), leftOut: answer.leftOut };
  });
}

/** Records the cells and "Leave out" of these powers as they are given. */
export function withAnswers(draft: PowersDraft, powers: DraftPower[]): PowersDraft {
  const fresh = powers.map(({ key, where, cells, asked, leftOut }) => ({
    key,
    where,
    cells: Object.fromEntries(asked.map((column) => [column, cells[column]])),
    leftOut,
  }));
  const answered = new Set(fresh.map(({ key }) => key));
  const others = draft.answers.powers.filter(({ key }) => !answered.has(key));
  return { ...draft, answers: { ...draft.answers, powers: [...others, ...fresh] } };
}

export const needsFixing = ({ power, leftOut }: DraftPower): boolean => !power && !leftOut;

export const packNameOf = ({ answers, usualPackName }: PowersDraft): string =>
  answers.packName ?? usualPackName;

/** "E.S.P." and "esp" are ESP, not new disciplines. */
export const standardDiscipline = (name: string): DisciplineDefinition | undefined =>
  DISCIPLINES.find((discipline) => squeeze(discipline.name) === squeeze(name));

/** `from` says where its key ability comes from. */
type OwnDiscipline = DisciplineDefinition & { from: 'list' | 'player' | 'guess' };

/** The list's disciplines that are not among the five. */
export function ownDisciplines(draft: PowersDraft): OwnDiscipline[] {
  const found = new Map<string, { name: string; inList: Ability | null }>();
  for (const { power, keyAbility, leftOut } of powersOf(draft)) {
    if (!power || leftOut || standardDiscipline(power.discipline)) continue;
    const first = found.get(nameKey(power.discipline));
    found.set(nameKey(power.discipline), {
      name: first?.name ?? power.discipline,
      inList: first?.inList ?? keyAbility,
    });
  }
  const keyAbilities = (all: DisciplineDefinition[]): Map<string, Ability> =>
    new Map(all.map(({ name, keyAbility }) => [nameKey(name), keyAbility]));
  const [answered, known] = [keyAbilities(draft.answers.disciplines), keyAbilities(draft.known)];
  return [...found].map(([key, { name, inList }]) => ({
    name,
    keyAbility: inList ?? answered.get(key) ?? known.get(key) ?? 'int',
    from: inList ? 'list' : answered.has(key) ? 'player' : 'guess',
  }));
}
