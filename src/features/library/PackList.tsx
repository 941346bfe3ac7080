import { type ReactElement, useMemo } from 'react';
import type { Shelf } from '~/formats/packs/shelf';
import { nameOf } from '~/rules/character';
import { withCommas } from '~/rules/common/words';
import { Select } from '~/ui/Field';
import { Card } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './Library.module.css';

type Props = {
  shelf: Shelf;
  chosen: string | null;
  onChoose: (id: string | null) => void;
};

export function PackList({ shelf, chosen, onChoose }: Props): ReactElement {
  const counts = useMemo(() => {
    const tally = new Map<string | null, number>([[null, shelf.entries.length]]);
    for (const { packId } of shelf.entries) tally.set(packId, (tally.get(packId) ?? 0) + 1);
    return tally;
  }, [shelf]);
  const packs = [{ id: null, name: 'All packs' }, ...shelf.packs];
  return (
    <Card aria-label="Packs">
      <div className={styles.narrow}>
        <Select
          label="Show pack"
          value={chosen}
          options={packs.map(({ id, name }) => [id, nameOf({ name })])}
          onChange={onChoose}
        />
      </div>
      <ul className={styles.packs} ref={scrollSign}>
        {packs.map(({ id, name }) => (
          <li key={id}>
            <button type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
              <span>{nameOf({ name })}</span>{' '}
              <span className="muted small">{withCommas(counts.get(id) ?? 0)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
