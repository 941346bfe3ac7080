import { useEffect, useMemo, useState } from 'react';
import type { Choices } from '~/formats/import/choices';
import { type Plan, planImport } from '~/formats/import/plan';
import type { Contents } from '~/schema/contents';
import { newId } from '~/store/chance';
import { reportFailedRead } from '~/store/faults';
import { type ParsedImports, readTouchedRows } from '~/store/import';

/** What confirming would do. While `fresh` is false, it is still the plan for the imports before these. */
export function usePlan(
  imports: ParsedImports,
  choices: Choices,
): { plan: Plan | undefined; fresh: boolean } {
  const [seen, setSeen] = useState<{ imports: ParsedImports; here: Contents }>();
  useEffect(() => {
    if (imports.length === 0) return;
    let wanted = true;
    readTouchedRows(imports).then((here) => wanted && setSeen({ imports, here }), reportFailedRead);
    return () => {
      wanted = false;
    };
  }, [imports]);
  const plan = useMemo(() => seen && planImport(seen.imports, seen.here, choices, newId), [seen, choices]);
  return { plan, fresh: seen?.imports === imports };
}
