import type { ReactElement } from 'react';
import { ItemLabel } from '~/components/library/ItemLabel';
import { compareNames } from '~/rules/common/data/names';
import { hasWords, searchWords } from '~/rules/common/data/search';
import type { FoeDefinition } from '~/schema/library';
import { useFoes } from '~/store/actions/library';
import { useList } from '~/store/hooks';
import { TextField } from '~/ui/Field';
import { oneAtATime } from '~/ui/taps';
import { useKeptState } from '~/ui/useKeptState';
import { VirtualList } from '~/ui/VirtualList';
import { FEW } from '../seating';
import styles from './FoeDialog.module.css';

/** The library's foes. A tap adds one. */
export function SavedFoes({ onPick }: { onPick: (foe: FoeDefinition) => Promise<unknown> }): ReactElement {
  const packs = new Map(useList('packs').map((pack) => [pack.id, pack]));
  const foes = useFoes();
  const [query, setQuery] = useKeptState('saved foes search', '', 'evening');
  const found = foes
    .filter(({ definition }) => hasWords(definition.name, searchWords(query)))
    .sort((a, b) => compareNames(a.definition.name, b.definition.name));
  return (
    <>
      {(foes.length > FEW || query) && (
        <TextField label="Find a foe" type="search" value={query} onChange={setQuery} />
      )}
      <p className="muted">
        {foes.length > 0
          ? 'Tap a foe to add it.'
          : 'The library has no foes yet. Save one as you add it, or import a GCS monster.'}
      </p>
      <VirtualList items={found} keyOf={({ id }) => id} rowHeight={56} gap={4}>
        {(entry) => (
          <button type="button" className={styles.saved} onClick={oneAtATime(() => onPick(entry.definition))}>
            <ItemLabel item={entry} pack={packs.get(entry.packId)?.name} />
          </button>
        )}
      </VirtualList>
    </>
  );
}
