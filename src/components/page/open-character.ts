import { createContext, use } from 'react';
import type { Character, CharacterOf, System } from '~/rules/character';

export const OpenCharacter = createContext<Character | null>(null);

/** The character whose pages these are. */
export function useOpenCharacter<S extends System = System>(system?: S): CharacterOf<S> {
  const character = use(OpenCharacter);
  if (!character || (system && character.system !== system))
    throw new Error('This page is for another character.');
  return character as CharacterOf<S>;
}
