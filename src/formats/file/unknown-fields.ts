import { withCommas } from '~/rules/common/words';
import { clipped, fieldName, trail } from './field-names';

const MOST_NAMED = 20;

/** Gathers the fields that a schema left out, each once however many rows have it. */
export class UnknownFields {
  private readonly places = new Set<string>();

  /** Walks only what the schema kept, so an unknown field costs the same whatever is inside it. */
  compare(given: unknown, kept: unknown, path: string[] = []): void {
    if (given === kept || typeof kept !== 'object' || kept === null) return;
    if (Array.isArray(kept)) {
      for (const [index, item] of kept.entries()) this.compare((given as unknown[])[index], item, path);
      return;
    }
    const fields = given as Record<string, unknown>;
    for (const key in fields) {
      if (!Object.hasOwn(kept, key)) {
        this.places.add(`“${clipped(key)}”${path.length ? ` in ${trail(path.map(fieldName))}` : ''}`);
      } else if (typeof fields[key] === 'object') {
        this.compare(fields[key], (kept as typeof fields)[key], [...path, key]);
      }
    }
  }

  notes(): string[] {
    if (this.places.size === 0) return [];
    const named = [...this.places].sort().slice(0, MOST_NAMED);
    const more = this.places.size - named.length;
    if (more > 0) named.push(`and ${withCommas(more)} more`);
    return [`Unknown fields will be left out: ${named.join('; ')}.`];
  }
}
