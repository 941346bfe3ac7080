import { sumBy } from 'es-toolkit';
import type { JsonObject } from '~/formats/file/json';
import { type GcsRow, numberOf, objects } from './row';

/** What a row does in GCS's own terms, with its `amount` worked out for its level. */
export type Feature = JsonObject & { amount: number };

/** Those of one type, on the row and on its modifiers that are switched on. */
export function featuresOf(row: GcsRow, type: string): Feature[] {
  const level = row.level ?? numberOf(row.raw.level) ?? 1;
  const holders = [
    { features: objects(row.raw.features), level },
    ...row.modifiers.flatMap((one) => (one.on ? { features: one.features, level: one.level ?? level } : [])),
  ];
  return holders.flatMap(({ features, level }) =>
    features.flatMap((feature) =>
      feature.type === type
        ? { ...feature, amount: (numberOf(feature.amount) ?? 0) * (feature.per_level ? level : 1) }
        : [],
    ),
  );
}

/** What a row adds to one of GCS's attributes, such as "dodge" or "vision". */
export const bonusTo = (row: GcsRow, attribute: string): number =>
  Math.trunc(
    sumBy(featuresOf(row, 'attribute_bonus'), (one) => (one.attribute === attribute ? one.amount : 0)),
  );
