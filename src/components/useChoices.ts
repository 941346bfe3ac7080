import { useState } from 'react';

/** The stored character whose numbers were filled in. The rules need only the numbers. */
export type Aimed = { targetId?: string };

export type Choosing<C> = {
  chosen: Partial<C>;
  /** For the selected power, unless another is named. */
  choose: (choices: Partial<C>, id?: string) => void;
  /** Forgets what held for one use only. The range and the target stay for the next. */
  finish: () => void;
};

/** What the player has chosen for each power or ability, kept while they look at another. */
export function useChoices<C extends object>(
  selected: string | undefined,
  forOneUse: readonly (keyof C)[],
): Choosing<C> {
  const [byId, setById] = useState<ReadonlyMap<string | undefined, Partial<C>>>(new Map());
  const chosen: Partial<C> = byId.get(selected) ?? {};
  const choose = (choices: Partial<C>, id = selected): void =>
    setById((all) => new Map(all).set(id, { ...all.get(id), ...choices }));
  const spent = forOneUse.filter((key) => chosen[key] !== undefined);
  return {
    chosen,
    choose,
    finish() {
      if (spent.length > 0) choose(Object.fromEntries(spent.map((key) => [key, undefined])) as Partial<C>);
    },
  };
}
