import { type ReactElement, useMemo, useState } from 'react';
import { differences } from '~/formats/import/differences';
import { Button } from '~/ui/Button';
import styles from './Preview.module.css';

const FIRST_DIFFERENCES = 6;

type Props = { here: unknown; there: unknown; heads: [here: string, there: string] };

export function Differences({ here, there, heads }: Props): ReactElement {
  const found = useMemo(() => differences(here, there), [here, there]);
  const [shown, setShown] = useState(FIRST_DIFFERENCES);
  if (found.length === 0) return <p className="muted small">Nothing differs.</p>;
  return (
    <>
      <table className={styles.differences}>
        <thead>
          <tr>
            <th>What differs</th>
            <th>{heads[0]}</th>
            <th>{heads[1]}</th>
          </tr>
        </thead>
        <tbody>
          {found.slice(0, shown).map((difference, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two rows may read the same, and none ever moves.
            <tr key={index}>
              <td>{difference.where}</td>
              <td>{difference.here}</td>
              <td>{difference.file}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {found.length > shown && (
        <Button look="quiet" onClick={() => setShown(found.length)}>
          Show all {found.length} differences
        </Button>
      )}
    </>
  );
}
