import { clamp, round, sumBy } from 'es-toolkit';
import { stableIds } from '~/formats/digest';
import type { Item } from '~/rules/common/body/gear';
import { memoizeByObject } from '~/rules/common/data/memoize-by-object';
import { changesIn } from './changes';
import { shortName } from './fields';
import type { GcsFile } from './file';
import { FROM_GCS } from './findings';
import { allRows, type GcsRow, numberOf, objectOf, objects, textOf } from './row';

/** GURPS counts a kilogram as two pounds, and so does GCS. */
const POUNDS_IN = new Map([
  ['oz', 1 / 16],
  ['tn', 2_000],
  ['kg', 2],
  ['g', 0.002],
  ['t', 2_000],
]);

/** "1,200 lb" or "0.5 kg", in pounds. */
export function pounds(shown: unknown): number | null {
  const [, figure, unit = ''] = /^([\d.]+) ?([a-z]*)/.exec(textOf(shown).replaceAll(',', '')) ?? [];
  const count = numberOf(figure);
  return count === null ? null : count * (POUNDS_IN.get(unit) ?? 1);
}

const listedWeight = ({ raw }: GcsRow): number =>
  pounds(objectOf(raw.calc).weight ?? raw.weight ?? raw.base_weight) ?? 0;

/** A quantity of 0 is left out of a file, but so is any quantity of an old version's containers. */
const quantityOf = (row: GcsRow): number =>
  Math.max(
    0,
    numberOf(row.raw.quantity) ??
      (listedWeight(row) > 0 && pounds(objectOf(row.raw.calc).extended_weight) === 0 ? 0 : 1),
  );

/** With its quantity and its contents. */
const wholeWeight = (row: GcsRow): number =>
  pounds(objectOf(row.raw.calc).extended_weight) ??
  quantityOf(row) * (listedWeight(row) + sumBy(row.children ?? [], wholeWeight));

/** The items that GCS counts in its figures. */
export const itemsEquipped = ({ equipment }: GcsFile): GcsRow[] =>
  allRows(equipment).filter((row) => row.raw.equipped === true && quantityOf(row) > 0);

/** Each item's id on the sheet. */
export const itemIds = memoizeByObject((file: GcsFile): Map<GcsRow, string> => {
  const idOf = stableIds(FROM_GCS);
  return new Map(
    allRows([...file.equipment, ...file.otherEquipment]).map((row) => [
      row,
      idOf('item', row.id || row.name),
    ]),
  );
});

/** What the containers around an item do to it: there are `times` of them, and they may lighten it. */
type Packing = { carried: boolean; containerId?: string; times: number; lightened: number };

/** Each container comes before what it holds, and the weights add up to what GCS shows. */
export function gearOf(file: GcsFile): Item[] {
  function unpack(row: GcsRow, { carried, containerId, times, lightened }: Packing): Item[] {
    const { raw, name, children } = row;
    const quantity = quantityOf(row);
    const each = quantity > 0 ? wholeWeight(row) / quantity : listedWeight(row);
    const contents = sumBy(children ?? [], wholeWeight);
    const own = Math.min(each, Math.max(each - contents, listedWeight(row)));
    // Half a bottle is one item of half the weight.
    const count = Math.ceil(quantity * times);
    const most = Math.round(numberOf(raw.max_uses) ?? 0);
    const { changes, remarks } = changesIn(row, file);
    const isUsed = changes.length > 0 || objects(raw.weapons).length > 0;
    const item: Item = {
      id: itemIds(file).get(row) ?? '',
      name: shortName(name),
      quantity: count,
      weight: round(own * lightened * (count > 0 ? (quantity * times) / count : 1), 5),
      carried,
      notes: [row.notes, ...remarks].filter(Boolean).join('\n'),
      uses: most > 0 ? { left: clamp(Math.round(numberOf(raw.uses) ?? 0), 0, most), most } : null,
      ...(containerId && { containerId }),
      ...(isUsed && raw.equipped !== true && { stowed: true }),
      ...(changes.length > 0 && { changes }),
    };
    // What is in a container is carried whenever that is.
    const inside = {
      carried: true,
      containerId: item.id,
      times: times * quantity,
      lightened: contents > 0 && quantity > 0 ? (lightened * (each - own)) / contents : lightened,
    };
    return [item, ...(children ?? []).flatMap((child) => unpack(child, inside))];
  }
  const loose = (rows: GcsRow[], carried: boolean): Item[] =>
    rows.flatMap((row) => unpack(row, { carried, times: 1, lightened: 1 }));
  return [...loose(file.equipment, true), ...loose(file.otherEquipment, false)];
}
