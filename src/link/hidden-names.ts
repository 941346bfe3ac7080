import { isPlainObject, mapValues } from 'es-toolkit';
import { nameOf } from '~/rules/character';
import type { Encounter } from '~/rules/encounter/schema';
import type { Card } from '~/schema/card';

const NAMING_FIELDS: unknown[] = ['from', 'source', 'subject', 'target'];

/** Whoever is hidden, in a fight or out of one. */
export function hiddenAmong(cards: readonly Card[], encounters: readonly Encounter[]): Card[] {
  const ids = new Set(
    encounters.flatMap(({ fighters }) => fighters.flatMap(({ id, hidden }) => (hidden ? id : []))),
  );
  return cards.filter(({ id, hidden }) => hidden || ids.has(id));
}

/** A hit or an effect says whom it came from, and nothing of a hidden NPC may leave the GM's device. */
export function withoutNames<T>(data: T, hidden: readonly Card[]): T {
  const names: unknown[] = hidden.map(nameOf);
  const hide = (value: unknown, field?: unknown): unknown => {
    if (Array.isArray(value)) return value.map((item) => hide(item));
    if (isPlainObject(value)) return mapValues(value, hide);
    return NAMING_FIELDS.includes(field) && names.includes(value) ? 'someone unseen' : value;
  };
  return hide(data) as T;
}
