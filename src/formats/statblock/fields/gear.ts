import * as v from 'valibot';
import { cutAt, isQuoted, lastBracket, outerText, unquoted } from '~/formats/brackets';
import { itemsIn, nameIn, numberIn, plainSigns, type Rows, withDetails } from '~/formats/statblock/text';
import { Item } from '~/rules/common/body/gear';
import type { Money } from '~/rules/d20/schema';
import { readChanges } from './changes';

/** `container` is the name of the item that it is in. */
export type GearRow = Omit<Item, 'id' | 'containerId'> & { container?: string };

const COUNT_FIRST = /^(\d[\d,]{0,8}) ?[x×]? (?!(?:ft|feet|foot|lbs?|days?|gp)\b)(?=[\p{L}“+])/u;
const COUNT_LAST = / [x×] ?(\d{1,7})$/;
const COINS = /^(\d[\d,]{0,8}) ?([pgsc]p)$/i;

/** What one remark in brackets says about an item, or undefined. */
function detailIn(words: string): Partial<GearRow> | undefined {
  const [, weight] = /^([\d.e-]+) ?lbs?\.?(?: each)?$/i.exec(words) ?? [];
  const [, left, most = left] = /^(\d+)(?: of (\d+))? (?:uses?|charges?|doses?)$/i.exec(words) ?? [];
  if (weight) return { weight: Number(weight) };
  if (left) return { uses: { left: Number(left), most: Number(most) } };
  if (/^[x×]?\d+$/.test(words)) return { quantity: Number(words.replace(/\D/, '')) };
  if (words === 'put down') return { carried: false };
  if (words === 'stowed') return { stowed: true };
  if (isQuoted(words)) return { notes: unquoted(words) };
  return words.startsWith('in “') ? { container: unquoted(words.slice('in '.length)) } : undefined;
}

function rowIn(item: string): GearRow | undefined {
  const [words, details] = withDetails(item);
  const [before, inside = ''] = lastBracket(words);
  const remarks = cutAt(inside, /[,;]/g).map(detailIn);
  // "Sling (+2 Str)" keeps its bracket.
  const isRemark = before !== '' && remarks.length > 0 && remarks.every(Boolean);
  const counted = isRemark ? before : words;
  const first = COUNT_FIRST.exec(counted);
  const last = first ? null : COUNT_LAST.exec(outerText(counted));
  const given = details.map((detail) => {
    const changes = detailIn(detail) ? undefined : readChanges(detail);
    return changes ? { changes } : detailIn(detail);
  });
  const row: GearRow = {
    name: nameIn(counted.slice(first?.[0].length, last?.index)),
    quantity: numberIn((first ?? last)?.[1] ?? '1'),
    weight: 0,
    carried: true,
    notes: '',
    uses: null,
  };
  Object.assign(row, ...(isRemark ? remarks : []), ...given);
  return given.every(Boolean) && v.is(Item, { ...row, id: 'any' }) ? row : undefined;
}

/** "3 torches, rope (10 lb), potion ×2, wand (12 charges), 15 gp". */
export function readGear(text: string): Rows<GearRow> & { money?: Money } {
  const gear: Rows<GearRow> & { money?: Money } = { rows: [], unread: [] };
  for (const item of itemsIn(plainSigns(text))) {
    const [, amount = '', coin] = COINS.exec(item) ?? [];
    const row = coin ? undefined : rowIn(item);
    if (coin) {
      gear.money ??= { pp: 0, gp: 0, sp: 0, cp: 0 };
      gear.money[coin.toLowerCase() as keyof Money] += numberIn(amount);
    } else if (row) gear.rows.push(row);
    else gear.unread.push(item);
  }
  return gear;
}
