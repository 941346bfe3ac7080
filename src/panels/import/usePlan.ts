import { useEffect, useMemo, useState } from 'react';
import type { Arrival } from '~/formats/import/arrival';
import { type Choices, type Here, type Plan, planImport } from '~/formats/import/plan';
import { transact } from '~/storage/db';
import { readHere } from '~/storage/import';
import { newId } from '~/store/chance';
import { reportFailedRead } from '~/store/faults';
import { useStore } from '~/store/store';

type Arrivals = (Arrival | undefined)[];

/** What confirming would do. While `fresh` is false, it is still the plan for the arrivals before these. */
export function usePlan(arrivals: Arrivals, choices: Choices): { plan: Plan | undefined; fresh: boolean } {
  const [seen, setSeen] = useState<{ arrivals: Arrivals; here: Here }>();
  useEffect(() => {
    if (arrivals.length === 0) return;
    let wanted = true;
    transact('r', (tables) => readHere(tables, arrivals, useStore.getState().lists.library)).then(
      (here) => wanted && setSeen({ arrivals, here }),
      reportFailedRead,
    );
    return () => {
      wanted = false;
    };
  }, [arrivals]);
  const plan = useMemo(() => seen && planImport(seen.arrivals, seen.here, choices, newId), [seen, choices]);
  return { plan, fresh: seen?.arrivals === arrivals };
}
