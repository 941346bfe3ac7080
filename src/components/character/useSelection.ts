import { type Dispatch, type SetStateAction, useCallback } from 'react';
import type { Character } from '~/rules/character';
import { forgetKept, useKeptState } from '~/ui/useKeptState';

type ListKind = 'power' | 'roll' | 'item' | 'due';

export type BodyAction = 'damage' | 'heal' | 'effect';

export type Listed = { kind: ListKind; id: string };

/** What the action panel is open at. Damage, Heal and Effect open `over` what was picked, and go back to it. */
type Picked = Listed | { kind: BodyAction; id?: undefined; over?: Listed };

export const listedIn = (picked: Picked | null): Listed | undefined =>
  picked?.id === undefined ? picked?.over : picked;

type Selection = { picked: Picked | null; pick: Dispatch<SetStateAction<Picked | null>> };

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
