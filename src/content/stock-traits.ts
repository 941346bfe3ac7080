import type { System } from '~/rules/character';
import type { StockTrait } from '~/rules/common/body/traits';
import type { Change } from '~/rules/common/effects/effects';
import { sameName } from '~/rules/common/words';
import { D20_TRAITS } from './stock-traits/d20';
import { GURPS_TRAITS } from './stock-traits/gurps';

export const STOCK_TRAITS: Record<System, readonly StockTrait[]> = { d20: D20_TRAITS, gurps: GURPS_TRAITS };

export const stockTrait = (system: System, name: string): StockTrait | undefined =>
  STOCK_TRAITS[system].find((trait) => sameName(trait.name, name));

/** A stock trait at one level, ready to be a row. `level` and `points` are for a GURPS sheet. */
export type TakenTrait = {
  name: string;
  notes: string;
  changes: Change[];
  level: number | null;
  points: number;
};

export const takeTrait = (
  stock: StockTrait,
  level = stock.level,
  detail = stock.asks?.example ?? '',
): TakenTrait => ({
  name: stock.name,
  notes: stock.notes,
  changes: stock.changes(level ?? 1, detail.trim()),
  level: level ?? null,
  points: (stock.points ?? 0) * (stock.level === undefined ? 1 : (level ?? 1)),
});

/** The changes of the stock trait of that name, or none. */
export function stockChanges(system: System, name: string, level?: number, detail?: string): Change[] {
  const stock = stockTrait(system, name);
  return stock ? takeTrait(stock, level, detail).changes : [];
}
