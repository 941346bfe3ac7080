import { createContext, use } from 'react';
import type { Character } from '~/rules/character';

export const OpenCharacter = createContext<Character | null>(null);

/** The character whose pages these are. */
export function useOpenCharacter(): Character {
  const character = use(OpenCharacter);
  if (!character) throw new Error('This page belongs under /characters/$id.');
  return character;
}
