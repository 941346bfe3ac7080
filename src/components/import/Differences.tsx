import { type ReactElement, useMemo, useState } from 'react';
import type { Group } from '~/schema/rows';
import { useList } from '~/store/hooks';
import { Button } from '~/ui/Button';
import styles from './Differences.module.css';
import { listDifferences } from './list-differences';

const FIRST_DIFFERENCES = 12;

type Props = {
  here: unknown;
  there: unknown;
  heads: [here: string, there: string];
  /** Groups that are not on this device yet. */
  newGroups?: Group[];
  /** What to say when nothing differs. */
  ifSame?: string;
};

export function Differences({
  here,
  there,
  heads,
  newGroups,
  ifSame = 'Nothing differs.',
}: Props): ReactElement {
  const groups = useList('groups');
  const found = useMemo(
    () => listDifferences(here, there, [newGroups, groups]),
    [here, there, newGroups, groups],
  );
  const [shown, setShown] = useState(FIRST_DIFFERENCES);
  if (found.length === 0) return <p className="muted small">{ifSame}</p>;
  const more = Math.min(found.length, shown * 20);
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
              <td>{difference.there}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {found.length > shown && (
        <Button look="quiet" onClick={() => setShown(more)}>
          Show {more < found.length ? `${more} of the` : 'all'} {found.length} differences
        </Button>
      )}
    </>
  );
}
