import { useState } from 'react';

export type Picked<R> = { shown: R | undefined; picked: boolean; pick: (id: string | null) => void };

/** The power or ability that the player picked, or else the first listed. */
export function usePicked<R extends { id: string }>(
  rows: readonly R[],
  first: () => R | undefined,
): Picked<R> {
  const [pickedId, pick] = useState<string | null>(null);
  const row = rows.find(({ id }) => id === pickedId);
  return { shown: row ?? first(), picked: !!row, pick };
}
