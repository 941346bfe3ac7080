import { omit } from 'es-toolkit';
import { useCallback } from 'react';
import { useKeptState } from '~/ui/useKeptState';
import { type Finish, useFinish } from './useFinish';

export type Choosing<C> = {
  chosen: Partial<C>;
  choose: (choices: Partial<C>) => void;
  /** Once an action is saved, forgets what held for one use only. The range and the target stay for the next. */
  finish: Finish;
};

/** What the player has chosen for one power or roll, kept while they look at another. */
export function useChoices<C extends object>(key: string, forOneUse: readonly (keyof C)[]): Choosing<C> {
  const [chosen, setChosen] = useKeptState<Partial<C>>(`choices ${key}`, {}, 'evening');
  return {
    chosen,
    choose: useCallback((choices) => setChosen((old) => ({ ...old, ...choices })), [setChosen]),
    finish: useFinish(() => {
      if (forOneUse.some((key) => key in chosen)) setChosen((old) => omit(old, forOneUse) as Partial<C>);
    }),
  };
}
