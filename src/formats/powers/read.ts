import { fileName } from '~/formats/file/file-name';
import type { ParsedImport, Reviewed, Source, Surroundings } from '~/formats/import/parsed-import';
import { entriesOf, packCalled, withoutExtension } from '~/formats/packs/pack';
import { refuse } from '~/rules/common/refusal';
import { counted, nameKey } from '~/rules/common/words';
import { DISCIPLINES } from '~/rules/d20/build';
import type { Ability, DisciplineDefinition } from '~/rules/d20/power';
import { contentsOf } from '~/schema/contents';
import type { Item, Pack } from '~/schema/library';
import { type CellsRead, readCells } from './cells';
import { type Cells, COLUMNS, type Column, squeeze } from './columns';
import { checkLength, type Listed } from './listing';
import { readPage } from './page';
import { readTable, refuseTable } from './read-table';

/** `asked` are the cells that could not be read at first. They stay on show once they are fixed. */
export type DraftPower = Listed & CellsRead & { asked: Column[]; leftOut: boolean };

export type PowersDraft = {
  packName: string;
  powers: DraftPower[];
  /** The player's answers, by discipline key. */
  keyAbilities: ReadonlyMap<string, Ability>;
};

export function corrected(power: DraftPower, changes: Cells): DraftPower {
  const cells = { ...power.cells, ...changes };
  return { ...power, cells, ...readCells(cells) };
}

/** "E.S.P." and "esp" are ESP, not new disciplines. */
const standard = (name: string): DisciplineDefinition | undefined =>
  DISCIPLINES.find((discipline) => squeeze(discipline.name) === squeeze(name));

/** The list's disciplines that are not among the five. `given` is false where the list names no key ability. */
export function newDisciplines({
  powers,
  keyAbilities,
}: PowersDraft): (DisciplineDefinition & { given: boolean })[] {
  const found = new Map<string, { name: string; ability: Ability | null }>();
  for (const { power, keyAbility, leftOut } of powers) {
    const key = nameKey(power?.discipline ?? '');
    if (!power || leftOut || standard(power.discipline)) continue;
    const first = found.get(key);
    found.set(key, { name: first?.name ?? power.discipline, ability: first?.ability ?? keyAbility });
  }
  return [...found].map(([key, { name, ability }]) => ({
    name,
    keyAbility: keyAbilities.get(key) ?? ability ?? 'int',
    given: ability !== null,
  }));
}

/** Says what is still to be fixed, or nothing. */
function unreadOf({ powers }: PowersDraft): string {
  const unread = powers.filter(({ power, leftOut }) => !power && !leftOut);
  const [first] = unread;
  if (!first) return '';
  const what = first.problems.map(({ column }) => COLUMNS[column][0]).join(', ');
  return `${counted(unread.length, 'power')} to fix or leave out, starting at ${first.where.toLowerCase()} (${what}).`;
}

function itemsOf(draft: PowersDraft): Item[] {
  const chosen = draft.powers.filter(({ power, leftOut }) => power && !leftOut);
  if (chosen.length === 0)
    refuse(unreadOf(draft) || 'Every power is left out, so there is nothing to import.');

  const own = newDisciplines(draft).map(({ given: _, ...definition }) => definition);
  const spelling = new Map(own.map(({ name }) => [nameKey(name), name]));
  return [
    ...own.map((definition) => ({ kind: 'discipline' as const, definition })),
    ...chosen.flatMap(({ power }) =>
      power
        ? {
            kind: 'power' as const,
            definition: {
              ...power,
              discipline:
                standard(power.discipline)?.name ??
                spelling.get(nameKey(power.discipline)) ??
                power.discipline,
            },
          }
        : [],
    ),
  ];
}

/** Pasted text has no file name, so a page of one discipline is called after that. */
function usualName(file: string, powers: DraftPower[], packs: readonly Pack[]): string {
  const stem = withoutExtension(file);
  // "Our powers" is exported as "Our-powers.csv".
  const exported = packs.find(({ name }) => fileName(name, 'csv') === `${stem}.csv`);
  if (/\.\w+$/.test(file)) return exported?.name || stem || 'Imported powers';
  const disciplines = new Set(powers.map(({ cells }) => cells.discipline?.trim()));
  const [only] = disciplines;
  return disciplines.size === 1 && only ? `${only} powers` : 'Pasted powers';
}

/** Reads a spreadsheet or a discipline page. */
export function readPowers(source: Source, surroundings: Surroundings): Reviewed<'powers', PowersDraft> {
  checkLength(source.text);
  // A list copied from a chat comes between fences.
  const text = source.text.replace(/\r\n?/g, '\n').replace(/^```\w*$/gm, '');
  const disciplines = DISCIPLINES.map(({ name }) => name);
  const listing = readTable(text) ?? readPage(text, disciplines) ?? refuseTable(text);

  const powers = listing.powers.map((listed): DraftPower => {
    const read = readCells(listed.cells);
    return { ...listed, ...read, asked: read.problems.map(({ column }) => column), leftOut: false };
  });

  function finish(draft: PowersDraft): ParsedImport {
    if (!draft.packName.trim()) refuse('Give the pack a name.');
    const pack = packCalled(surroundings.packs, draft.packName, listing.preface);
    const contents = contentsOf({ packs: [pack], library: entriesOf(pack, itemsOf(draft)) });
    const unread = unreadOf(draft);
    const notes = unread
      ? [`${unread} If you confirm now, the others are imported and these stay here.`]
      : [];
    return { contents, notes: [...notes, ...listing.notes], usual: 'update', byName: true };
  }
  return {
    kind: 'powers',
    draft: { packName: usualName(source.name, powers, surroundings.packs), powers, keyAbilities: new Map() },
    finish,
  };
}
