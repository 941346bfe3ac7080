import type { GcsFile } from './file';
import type { Findings } from './findings';
import { levelOf } from './lines';
import { mentionsPsi, OTHER_SOURCE } from './signs';

/** An Energy Reserve, with its trait's id if it has one. `psionic` is only the likelier answer. */
export type Reserve = { id: string; name: string; size: number; damage: number; psionic: boolean };

/** A reserve can be a pool, a trait, or a trait that feeds a pool. Each counts once. */
export function findReserves(file: GcsFile, { traits }: Findings): Reserve[] {
  const hasPsi = traits.some(({ power }) => power);
  const isPsionic = (text: string): boolean => mentionsPsi(text) || (hasPsi && !OTHER_SOURCE.test(text));
  const pools = file.attributes.filter(
    ({ id, name }) => id === 'er' || /^(ER\b|energy reserve)|\bpsi\w* (reserve|energy)/i.test(name),
  );
  const bought = traits.filter(({ role, row }) => role === 'reserve' && !row.disabled);
  const poolOf = bought.map(
    ({ row }) =>
      pools.find(({ id }) => row.feeds.includes(id)) ?? (pools.length === 1 ? pools[0] : undefined),
  );

  const damageLeft = new Map(pools.map((pool) => [pool.id, pool.damage]));
  const fromTraits = bought.map(({ id, name, row, parts }, i): Reserve => {
    const pool = poolOf[i];
    const isOnlyFeeder = poolOf.indexOf(pool) === poolOf.lastIndexOf(pool);
    const labels = row.modifiers
      .filter(({ on }) => on)
      .map((modifier) => `${modifier.name}, ${modifier.notes}`);
    const size = Math.floor((isOnlyFeeder && pool?.value) || (levelOf(row, parts) ?? 0));
    // Traits that share a pool share its damage, in their order.
    const left = damageLeft.get(pool?.id ?? '') ?? 0;
    const damage = Math.min(left, size);
    if (pool) damageLeft.set(pool.id, left - damage);
    const namesSource = /\([^@]/.test(name) || mentionsPsi(name) || OTHER_SOURCE.test(name);
    return {
      id,
      name,
      size,
      damage,
      psionic: namesSource ? mentionsPsi(name) : isPsionic([row.notes, ...labels].join(', ')),
    };
  });
  const fromPools = pools
    .filter((pool) => !poolOf.includes(pool))
    .map(({ id, name, value, damage }) => ({
      id: `pool-${id}`,
      name,
      size: Math.floor(value),
      damage,
      psionic: isPsionic(name),
    }));
  return [...fromTraits, ...fromPools].filter(({ size }) => size > 0);
}
