import { isEqual, omit } from 'es-toolkit';
import { squeeze } from '~/formats/powers/columns';
import { type AttackRow, readAlternatives } from '~/formats/statblock/fields/attacks';
import { damageEntries, readDamage } from '~/formats/statblock/fields/damage';
import type { Lists } from '~/formats/statblock/parts';
import { notUnderstood, type Read } from '~/formats/statblock/text';
import { LIMITS } from '~/rules/common/data/limits';
import { ATTACK_LIMITS } from '~/rules/d20/rolls/attack';

const stem = (name: string): string => squeeze(name.replace(/\([^()]*\)/g, '')).replace(/s$/, '');

/** 3.0 prints damage on a line of its own. It is matched by name, or by place where each attack has one entry. */
function giveDamage(bare: AttackRow[], line: string): string[] {
  const entries = damageEntries(line).slice(0, ATTACK_LIMITS.fullAttacks * 5);
  const used = new Set<unknown>();
  const doubts = bare.flatMap((row, i) => {
    const name = stem(row.name);
    const alike = entries.filter(
      (entry) => entry.name && (name.endsWith(stem(entry.name)) || stem(entry.name).endsWith(name)),
    );
    const named = alike.find((entry) => !used.has(entry)) ?? alike[0];
    const entry = named ?? (entries.length === bare.length && !used.has(entries[i]) ? entries[i] : undefined);
    const damage = entry && entry.text.length <= LIMITS.name ? readDamage(entry.text) : undefined;
    if (!damage) return `No damage was found for ${row.name}.`;
    used.add(entry);
    Object.assign(row, damage);
    return entry?.name && !named ? `${row.name} was given the damage of “${entry.name}”.` : [];
  });
  const unused = entries.filter((entry) => !used.has(entry));
  return [...doubts, ...unused.map(({ name, text }) => notUnderstood(`${name} ${text}`.trim()))];
}

const ONE_SWING = ['name', 'count', 'further', 'inFull'] as const;

const isSameWeapon = (a: AttackRow, b: AttackRow): boolean =>
  stem(a.name) === stem(b.name) && isEqual(omit(a, ONE_SWING), omit(b, ONE_SWING));

const isSameRow = (a: AttackRow, b: AttackRow): boolean => isEqual(omit(a, ['inFull']), omit(b, ['inFull']));

const MOST_ATTACKS = 200;

/** One row for each weapon at each bonus. Without a line for the full attack, each alternative is one. */
export function attacksOf(lists: Lists, finesse: boolean): Read<AttackRow[]> {
  const [single, full] = [
    readAlternatives(lists.attack, finesse),
    readAlternatives(lists.fullAttack, finesse),
  ];
  const unread = [...new Set([...single.unread, ...full.unread])].map(notUnderstood);
  const doubts = [...unread, ...new Set(giveDamage([...single.bare, ...full.bare], lists.damage))];
  const hasOwnLine = lists.fullAttack.trim() !== '';
  const groups = (hasOwnLine ? full : single).rows;
  const singles = hasOwnLine ? single.rows.flat() : [];
  if (groups.length > ATTACK_LIMITS.fullAttacks || groups.flat().length + singles.length > LIMITS.rows)
    doubts.push(`Only the first ${ATTACK_LIMITS.fullAttacks} full attacks were read.`);

  const rows: AttackRow[] = [];
  for (const [i, group] of groups.slice(0, ATTACK_LIMITS.fullAttacks).entries()) {
    for (const row of group.slice(0, MOST_ATTACKS)) {
      const isFree = (other: AttackRow): boolean => isSameRow(other, row) && !other.inFull?.includes(i + 1);
      const known = singles.find(isFree) ?? rows.find(isFree) ?? row;
      if (!known.inFull) rows.push(known);
      known.inFull = [...(known.inFull ?? []), i + 1];
    }
  }
  // A single attack that is the first swing of a full one needs no row of its own.
  const isWholeList = rows.every((row) => singles.includes(row));
  const others = singles.filter((row) => !row.inFull && !rows.some((other) => isSameWeapon(other, row)));
  return { value: (isWholeList ? singles : [...rows, ...others]).slice(0, LIMITS.rows), doubts };
}
