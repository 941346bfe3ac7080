import { useMemo } from 'react';
import type { Choices } from '~/formats/import/choices';
import { type Plan, planImport } from '~/formats/import/plan';
import { type ParsedImports, readTouchedRows } from '~/store/actions/import';
import { newId } from '~/store/engine/random';
import { useRead } from '~/store/useRead';

/** What confirming would do. While `fresh` is false, it is still the plan for the imports before these. */
export function usePlan(
  imports: ParsedImports,
  choices: Choices,
): { plan: Plan | undefined; fresh: boolean } {
  const seen = useRead(
    async () => (imports.length > 0 ? { imports, here: await readTouchedRows(imports) } : undefined),
    [imports],
  );
  const plan = useMemo(() => seen && planImport(seen.imports, seen.here, choices, newId), [seen, choices]);
  return { plan, fresh: seen?.imports === imports };
}
