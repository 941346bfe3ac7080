import type { ComponentType } from 'react';
import type { CharacterOf, Rulings, System } from '~/rules/character';
import type { Revise } from '../revise';

export type FieldsProps<S extends System, Draft> = {
  character: CharacterOf<S>;
  draft: Draft;
  set: (changed: Partial<Draft>) => void;
  /** For the cards that the Sheet page has too. */
  revise: Revise<CharacterOf<S>['sheet']>;
};

/** One system's part of New character. The character that the page shows is the one that is stored. */
export type Form<S extends System, Draft> = {
  blank: Draft;
  build: (name: string, draft: Draft, rulings: Rulings) => CharacterOf<S>;
  summary: (character: CharacterOf<S>) => string;
  Fields: ComponentType<FieldsProps<S, Draft>>;
};
