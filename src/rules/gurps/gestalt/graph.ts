import type { Bond } from './schema';

export const touches = (link: Bond, id: string): boolean => link.fromId === id || link.toId === id;

export const joins = (link: Bond, a: string, b: string): boolean => touches(link, a) && touches(link, b);

/** Linked, and by no touch. */
export function isDistant(id: string, links: readonly Bond[]): boolean {
  const own = links.filter((link) => touches(link, id));
  return own.length > 0 && own.every((link) => link.kind === 'mental');
}

/** The connected parts among `ids`. A link to anyone else carries nothing. */
export function partsOf(ids: readonly string[], links: readonly Bond[]): string[][] {
  const unvisited = new Map(ids.map((id) => [id, [] as string[]]));
  for (const { fromId, toId } of links) {
    unvisited.get(fromId)?.push(toId);
    unvisited.get(toId)?.push(fromId);
  }
  const parts: string[][] = [];
  for (const start of ids) {
    const part: string[] = [];
    const waiting = [start];
    for (const id of waiting) {
      const neighbours = unvisited.get(id);
      if (!neighbours) continue;
      unvisited.delete(id);
      part.push(id);
      waiting.push(...neighbours);
    }
    if (part.length > 0) parts.push(part);
  }
  return parts;
}

/** Those without whom the others would be in more parts than they are. */
export function weakLinks(ids: readonly string[], links: readonly Bond[]): Set<string> {
  const whole = partsOf(ids, links).length;
  return new Set(ids.filter((_, i) => partsOf(ids.toSpliced(i, 1), links).length > whole));
}
