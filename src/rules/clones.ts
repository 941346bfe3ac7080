import { LIMITS } from './common/data/limits';
import { nameKey, sameName } from './common/words';

/** Room for the number. */
const SUFFIX = 8;

/** "Guard 2" is "Guard" and " 2". */
export function splitNumber(name: string): [stem: string, number: string] {
  const [number = ''] = / \d{1,6}$/.exec(name) ?? [];
  return [name.slice(0, name.length - number.length), number];
}

/** "Guard 2", "Guard 3"…, passing over names that are taken. A clone of "Guard 2" is a Guard too. */
export function numberedNames(name: string, count: number, taken: string[], first: number): string[] {
  const stem = splitNumber(name)[0].slice(0, LIMITS.name - SUFFIX);
  const used = new Set(taken.map(nameKey));
  const names: string[] = [];
  for (let n = first; names.length < count; n++) {
    if (!used.has(nameKey(`${stem} ${n}`))) names.push(`${stem} ${n}`);
  }
  return names;
}

/** Names for so many newcomers. Only one who is alone of their kind goes without a number. */
export function freeNames(name: string, count: number, taken: string[]): string[] {
  const hasNamesake = taken.some((other) => sameName(other, name));
  const isFirst = !hasNamesake && !taken.some((other) => sameName(splitNumber(other)[0], name));
  return count === 1 && isFirst ? [name] : numberedNames(name, count, taken, hasNamesake ? 2 : 1);
}
