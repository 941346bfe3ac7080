import type { System } from '~/rules/character';
import type { StockTrait } from '~/rules/common/body/traits';
import type { Change } from '~/rules/common/effects/effects';
import { sameName } from '~/rules/common/words';
import { D20_TRAITS } from './stock-traits/d20';
import { GURPS_TRAITS } from './stock-traits/gurps';

export const STOCK_TRAITS: Record<System, readonly StockTrait[]> = { d20: D20_TRAITS, gurps: GURPS_TRAITS };

export const stockTrait = (system: System, name: string): StockTrait | undefined =>
  STOCK_TRAITS[system].find((trait) => sameName(trait.name, name));

/** The changes of the stock trait of that name, or none. */
export function stockChanges(system: System, name: string, level?: number, detail?: string): Change[] {
  const trait = stockTrait(system, name);
  return trait?.changes(level ?? trait.level ?? 1, detail ?? trait.asks?.example ?? '') ?? [];
}
