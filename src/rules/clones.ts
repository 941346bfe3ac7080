import { LIMITS } from './common/limits';
import { nameKey } from './common/words';

/** Room for the number. */
const SUFFIX = 8;

/** "Guard 2", "Guard 3"…, passing over names that are taken. A clone of "Guard 2" is a Guard too. */
export function cloneNames(name: string, count: number, taken: string[]): string[] {
  const stem = name.replace(/ \d+$/, '').slice(0, LIMITS.name - SUFFIX);
  const used = new Set(taken.map(nameKey));
  const names: string[] = [];
  for (let n = 2; names.length < count; n++) {
    if (!used.has(nameKey(`${stem} ${n}`))) names.push(`${stem} ${n}`);
  }
  return names;
}
