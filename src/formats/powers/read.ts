import { fileName } from '~/formats/file/file-name';
import type { ParsedImport, Reviewed, Source, Surroundings } from '~/formats/import/parsed-import';
import { entriesOf, itemKey, packCalled, withoutExtension } from '~/formats/packs/pack';
import { refuse } from '~/rules/common/refusal';
import { counted, nameKey } from '~/rules/common/words';
import { DISCIPLINES } from '~/rules/d20/sheet/build';
import { contentsOf } from '~/schema/contents';
import type { Item, Pack } from '~/schema/library';
import { COLUMNS } from './columns';
import {
  type DraftPower,
  draftPowers,
  NO_ANSWERS,
  needsFixing,
  ownDisciplines,
  type PowersDraft,
  packNameOf,
  powersOf,
  standardDiscipline,
} from './draft';
import { checkLength } from './listing';
import { readPage } from './page';
import { readTable } from './read-table';

/** Says what is still to be fixed, or nothing. */
function toFix(powers: DraftPower[]): string {
  const unread = powers.filter(needsFixing);
  const [first] = unread;
  if (!first) return '';
  const what = first.problems.map(({ column }) => COLUMNS[column][0]).join(', ');
  return `${counted(unread.length, 'power')} to fix or leave out, starting at ${first.where.toLowerCase()} (${what}).`;
}

/** Each item, with the fields that the list or the player gave it. */
function itemsOf(draft: PowersDraft): Map<Item, string[]> {
  const items = new Map<Item, string[]>();
  const spellings = new Map<string, string>();
  for (const { from, ...definition } of ownDisciplines(draft)) {
    items.set({ kind: 'discipline', definition }, from === 'guess' ? [] : ['keyAbility']);
    spellings.set(nameKey(definition.name), definition.name);
  }
  for (const { power, leftOut, stated } of powersOf(draft)) {
    if (!power || leftOut) continue;
    const discipline =
      standardDiscipline(power.discipline)?.name ??
      spellings.get(nameKey(power.discipline)) ??
      power.discipline;
    items.set({ kind: 'power', definition: { ...power, discipline } }, stated);
  }
  return items;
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

/** Reads a spreadsheet or a discipline page. Null when the text is neither. */
export function readPowers(
  source: Source,
  { packs, library }: Surroundings,
): Reviewed<'powers', PowersDraft> | null {
  checkLength(source.text);
  const text = source.text.replace(/\r\n?/g, '\n');
  const known = library.flatMap(({ kind, definition }) => (kind === 'discipline' ? definition : []));
  const disciplines = [...known, ...DISCIPLINES].map(({ name }) => name);
  const listing = readTable(text) ?? readPage(text, disciplines);
  if (!listing) return null;
  const { preface, notes: remarks } = listing;
  const listed = draftPowers(listing.powers);

  function finish(draft: PowersDraft): ParsedImport {
    const packName = packNameOf(draft).trim() || refuse('Give the pack a name.');
    const pack = packCalled(packs, packName, preface);
    const items = itemsOf(draft);
    const unread = toFix(powersOf(draft));
    if (items.size === 0) refuse(unread || 'Every power is left out, so there is nothing to import.');
    const notes = unread
      ? [`${unread} If you confirm now, the others are imported and these stay here.`]
      : [];
    return {
      contents: contentsOf({ packs: [pack], library: entriesOf(pack, [...items.keys()]) }),
      notes: [...notes, ...remarks],
      statedFields: new Map([...items].map(([item, fields]) => [itemKey(item), fields])),
    };
  }
  const usualPackName = usualName(source.name, listed, packs);
  return { kind: 'powers', draft: { listed, usualPackName, known, answers: NO_ANSWERS }, finish };
}
