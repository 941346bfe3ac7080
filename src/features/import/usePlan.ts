import { useMemo } from 'react';
import type { Choices } from '~/formats/import/choices';
import { type Plan, planImport } from '~/formats/import/plan';
import { type ParsedImports, readHere } from '~/store/actions/import';
import { newId } from '~/store/engine/random';
import { useRead } from '~/store/useRead';

/** What confirming would do. While `fresh` is false, it is still the plan for the imports before these.
 * With `asNew`, nothing is compared with what this device holds. */
export function usePlan(
  imports: ParsedImports,
  choices: Choices,
  asNew: boolean,
): { plan: Plan | undefined; fresh: boolean } {
  const seen = useRead(
    async () => (imports.length > 0 ? { imports, here: await readHere(asNew ? [] : imports) } : undefined),
    [imports, asNew],
  );
  const plan = useMemo(() => seen && planImport(seen.imports, seen.here, choices, newId), [seen, choices]);
  return { plan, fresh: seen?.imports === imports };
}
