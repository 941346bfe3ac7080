import { omit } from 'es-toolkit';
import { readGear } from '~/formats/statblock/fields/gear';
import type { Item } from '~/rules/common/body/gear';
import type { Line } from './line';

/** Either system's gear. Coins that are listed among it are items too. */
export function readItems(text: string): Line<Item> {
  const { rows, unread, money = {} } = readGear(text);
  const coins = Object.entries<number>(money).flatMap(([name, quantity]) =>
    quantity > 0 ? { name, quantity } : [],
  );
  return { rows: [...rows.map((row) => omit(row, ['container'])), ...coins], unread };
}
