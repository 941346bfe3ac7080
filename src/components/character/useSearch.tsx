import type { ReactElement } from 'react';
import { searchByName } from '~/rules/common/data/search';
import { SearchField } from '~/ui/Field';
import { useKeptState } from '~/ui/useKeptState';

/** A list longer than this gets a search box. */
const SHORT = 24;

/** The rows whose names hold every word typed, and the box to type them in. */
export function useSearch<R extends { name: string }>(
  characterId: string,
  label: string,
  rows: readonly R[],
): [found: readonly R[], box: ReactElement | false] {
  const [query, setQuery] = useKeptState(`search ${characterId} ${label}`, '', 'evening');
  const found = searchByName(rows, query);
  const box = (query !== '' || rows.length > SHORT) && (
    <>
      <SearchField label={label} value={query} onChange={setQuery} />
      {found.length === 0 && <p className="muted">Nothing has that name.</p>}
    </>
  );
  return [found, box];
}
