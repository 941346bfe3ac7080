import { samplePsionist } from '~/content/sample-psionist';
import { D20_ROWS } from '~/formats/packs/d20-rows';
import type { Shelf } from '~/formats/packs/shelf';
import { squeeze } from '~/formats/powers/columns';
import { standardDiscipline } from '~/formats/powers/draft';
import { readPowerNames, readRanks, spellingsOf } from '~/formats/statblock/fields/psi';
import type { Lists } from '~/formats/statblock/parts';
import { notUnderstood, type Read } from '~/formats/statblock/text';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { sameName } from '~/rules/common/words';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import { type D20Sheet, DEFAULT_D20_RULINGS } from '~/rules/d20/schema';
import { addPower, definitionOf, newDiscipline } from '~/rules/d20/sheet/build';
import { disciplineOf, isUsable } from '~/rules/d20/sheet/numbers';
import type { LibraryEntry } from '~/schema/library';

/** By kind and name. The player's own packs come first on a shelf, and so win over the starter powers. */
const indexOf = memoizeByObject((shelf: Shelf): Map<string, LibraryEntry[]> => {
  const index = new Map<string, LibraryEntry[]>();
  for (const entry of shelf.entries) {
    const key = `${entry.kind} ${squeeze(entry.definition.name)}`;
    index.set(key, [...(index.get(key) ?? []).slice(0, 10), entry]);
  }
  return index;
});

/** The sample's powers are in no pack, but they are the first that a player knows. */
function samplePower(name: string): PowerDefinition | undefined {
  const { sheet } = samplePsionist({ id: '', now: 0 }, DEFAULT_D20_RULINGS);
  const power = sheet.powers.find((one) =>
    spellingsOf(name).some((spelling) => sameName(one.name, spelling)),
  );
  return power && definitionOf(sheet, power);
}

/** The sheet with a block's Ranks, and its powers as the library has them. */
export function withPsi(given: D20Sheet, lists: Lists, shelf: Shelf, newId: () => string): Read<D20Sheet> {
  const [ranks, powers] = [readRanks(lists.ranks), readPowerNames(lists.powers)];
  const doubts = [...ranks.unread, ...powers.unread].map(notUnderstood);
  const find = (kind: string, name: string): LibraryEntry[] =>
    indexOf(shelf).get(`${kind} ${squeeze(name)}`) ?? [];
  const supplies = { shelf, newId };
  let sheet = given;

  for (const row of ranks.rows) {
    const name = standardDiscipline(row.name)?.name ?? row.name;
    const [entry] = find('discipline', name);
    if (entry) sheet = D20_ROWS.add(sheet, entry, supplies, null) ?? sheet;
    else if (!row.keyAbility)
      doubts.push(`${name} is not in the library, so its key ability is taken as Int.`);
    const known = sheet.disciplines.find((discipline) => sameName(discipline.name, name));
    const base = known ?? newDiscipline(name, newId());
    const discipline = { ...base, ranks: row.ranks, keyAbility: row.keyAbility ?? base.keyAbility };
    const disciplines = known
      ? sheet.disciplines.map((one) => (one === known ? discipline : one))
      : [...sheet.disciplines, discipline];
    sheet = { ...sheet, disciplines };
  }

  const hasRanksIn = ({ definition }: LibraryEntry): boolean =>
    'discipline' in definition &&
    ranks.rows.some((row) => row.ranks > 0 && squeeze(row.name) === squeeze(definition.discipline));
  for (const { name, definition } of powers.rows) {
    const namesakes = definition ? [] : spellingsOf(name).flatMap((spelling) => find('power', spelling));
    const entry = namesakes.find(hasRanksIn) ?? namesakes[0];
    const own = definition ?? (entry ? undefined : samplePower(name));
    if (own) sheet = addPower(sheet, own, newId);
    else if (entry) sheet = D20_ROWS.add(sheet, entry, supplies, null) ?? sheet;
    else doubts.push(`The library has no power called “${name}”. It stays in the notes.`);
    const power = !definition && (entry ?? own) && sheet.powers.at(-1);
    if (power && !isUsable(sheet, power))
      doubts.push(`${power.name} needs ${disciplineOf(sheet, power).name} ${power.rank}.`);
  }
  return { value: sheet, doubts };
}
