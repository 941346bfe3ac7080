import { useEffect, useMemo, useState } from 'react';
import type { ParsedImport } from '~/formats/import/parsed-import';
import { type Choices, type DeviceRows, type Plan, planImport } from '~/formats/import/plan';
import { newId } from '~/store/chance';
import { reportFailedRead } from '~/store/faults';
import { previewDeviceRows } from '~/store/import';
import { useStore } from '~/store/store';

type ParsedImports = (ParsedImport | undefined)[];

/** What confirming would do. While `fresh` is false, it is still the plan for the imports before these. */
export function usePlan(
  imports: ParsedImports,
  choices: Choices,
): { plan: Plan | undefined; fresh: boolean } {
  const [seen, setSeen] = useState<{ imports: ParsedImports; here: DeviceRows }>();
  useEffect(() => {
    if (imports.length === 0) return;
    let wanted = true;
    previewDeviceRows(imports, useStore.getState().lists.library).then(
      (here) => wanted && setSeen({ imports, here }),
      reportFailedRead,
    );
    return () => {
      wanted = false;
    };
  }, [imports]);
  const plan = useMemo(() => seen && planImport(seen.imports, seen.here, choices, newId), [seen, choices]);
  return { plan, fresh: seen?.imports === imports };
}
