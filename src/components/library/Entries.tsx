import { xor } from 'es-toolkit';
import { type ReactElement, useMemo, useState } from 'react';
import { clipped } from '~/formats/file/field-names';
import { holdingsOf } from '~/formats/packs/copies';
import { headingOf } from '~/formats/packs/pack';
import { indexOf, search } from '~/formats/packs/search';
import { isBuiltIn, type Shelf, SYSTEM_OF } from '~/formats/packs/shelf';
import { type Character, nameOf, SYSTEM_NAMES } from '~/rules/character';
import { withCommas } from '~/rules/common/words';
import type { Kind, LibraryEntry } from '~/schema/library';
import { type Option, SearchField, Select } from '~/ui/Field';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import styles from './Entries.module.css';
import { EntryRow } from './EntryRow';
import { KIND_NAMES, KINDS } from './words';

const MOST_HEADINGS = 100;

type Props = {
  shelf: Shelf;
  /** The part of the shelf to look through. */
  entries: readonly LibraryEntry[];
  character: Character | null;
  firstKind?: Kind;
  onEdit?: (entry: LibraryEntry) => void;
};

/** Library entries with a search box and filters, each a tap away from the character's sheet. */
export function Entries({ shelf, entries, character, firstKind, onEdit }: Props): ReactElement {
  const [filter, setFilter] = useKeptState(
    `library search ${firstKind ? `${firstKind} ${character?.id}` : 'page'}`,
    { query: '', kind: firstKind ?? null, heading: null as string | null },
    'evening',
  );
  const narrow = (changes: Partial<typeof filter>): void => setFilter({ ...filter, ...changes });
  const [opened, setOpened] = useState<string[]>([]);

  const index = useMemo(() => indexOf(entries), [entries]);
  const { kinds, headings, packNames } = useMemo(() => {
    const packs = new Set(entries.map(({ packId }) => packId).filter((id) => !isBuiltIn(id)));
    const filed = entries.filter(({ kind }) => kind !== 'technique');
    return {
      kinds: KINDS.filter((kind) => entries.some((entry) => entry.kind === kind)),
      headings: [...new Set(filed.map(headingOf))].sort().slice(0, MOST_HEADINGS),
      packNames: new Map(
        shelf.packs.map(({ id, name }) => [id, packs.size > 1 && packs.has(id) ? clipped(name) : '']),
      ),
    };
  }, [entries, shelf]);
  // A filter that these entries have no use for lapses, and does not hide them all.
  const kind = kinds.find((one) => one === filter.kind) ?? null;
  const heading = headings.find((one) => one === filter.heading) ?? null;
  const found = useMemo(
    () =>
      search(
        index,
        filter.query,
        (entry) => entry.kind === (kind ?? entry.kind) && (heading === null || headingOf(entry) === heading),
      ),
    [index, filter.query, kind, heading],
  );
  const recipient = useMemo(() => character && { character, holding: holdingsOf(character) }, [character]);

  const systems = new Set(kinds.flatMap((one) => SYSTEM_OF[one] ?? []));
  const anyHeading = systems.has('d20') ? 'Any discipline' : 'Any power';
  const kindOptions = kinds.map((one): Option<Kind> => {
    const [, many] = KIND_NAMES[one];
    const system = systems.size > 1 && SYSTEM_OF[one];
    return [one, system ? `${many} (${SYSTEM_NAMES[system]})` : many];
  });
  return (
    <>
      <div className={styles.filters}>
        <SearchField
          label="Search"
          placeholder="Search names and text"
          value={filter.query}
          onChange={(query) => narrow({ query })}
        />
        <Select
          label="Kind"
          hideLabel
          value={kind}
          options={[[null, 'Every kind'], ...kindOptions]}
          onChange={(next) => narrow({ kind: next })}
        />
        <Select
          label="Discipline or power"
          hideLabel
          value={heading}
          options={[[null, anyHeading], ...headings.map((one): Option<string> => [one, one])]}
          onChange={(next) => narrow({ heading: next })}
        />
      </div>
      <p className="muted small" aria-live="polite">
        {found.length === 0
          ? 'Nothing here matches.'
          : `${withCommas(found.length)} ${found.length === 1 ? 'entry' : 'entries'}`}
        {character &&
          found.some((entry) => (SYSTEM_OF[entry.kind] ?? character.system) !== character.system) &&
          `. Only ${SYSTEM_NAMES[character.system]} ones can be added to ${nameOf(character)}.`}
      </p>
      <VirtualList items={found} keyOf={({ id }) => id} rowHeight={57}>
        {(entry) => (
          <EntryRow
            entry={entry}
            shelf={shelf}
            recipient={recipient}
            pack={packNames.get(entry.packId)}
            open={opened.includes(entry.id)}
            onToggle={() => setOpened(xor(opened, [entry.id]))}
            onEdit={onEdit}
          />
        )}
      </VirtualList>
    </>
  );
}
