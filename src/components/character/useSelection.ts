import { useCallback } from 'react';
import type { Character } from '~/rules/character';
import { forgetKept, useKeptState } from '~/ui/useKeptState';

type ListKind = 'power' | 'roll' | 'item' | 'due';

export type BodyAction = 'damage' | 'heal' | 'effect';

/** What the action panel is open at. */
type Picked = { kind: ListKind; id: string } | { kind: BodyAction; id?: undefined };

type Selection = { picked: Picked | null; pick: (picked: Picked | null) => void };

const keyOf = (characterId: string): string => `picked ${characterId}`;

/** Takes a character's panel back to its lists. */
export const clearPicked = (characterId: string): void => forgetKept(keyOf(characterId));

/** Every part that shows one character shares this, and it outlasts Back and a reload. */
export function useSelection({ id }: Pick<Character, 'id'>): Selection {
  const [picked, pick] = useKeptState<Picked | null>(keyOf(id), null, 'evening');
  return { picked, pick };
}

/** For a list of one kind: the id picked in it, and a stable way to pick another. */
export function usePickedId(
  character: Pick<Character, 'id'>,
  kind: ListKind,
): [id: string | undefined, pickId: (id: string) => void] {
  const { picked, pick } = useSelection(character);
  return [
    picked?.kind === kind ? picked.id : undefined,
    useCallback((id) => pick({ kind, id }), [pick, kind]),
  ];
}
