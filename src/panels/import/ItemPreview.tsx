import { type ReactElement, useMemo, useState } from 'react';
import type { Choice as ImportChoice } from '~/formats/import/arrival';
import { differences } from '~/formats/import/differences';
import type { Item } from '~/formats/import/plan';
import { SYSTEM_NAMES } from '~/rules/character';
import type { GameEvent } from '~/rules/common/report';
import { Button } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import styles from './Preview.module.css';
import { choiceName, effectOf, itemTitle, KINDS } from './words';

const FIRST_DIFFERENCES = 6;

function Differences({ item: { here, incoming } }: { item: Item }): ReactElement {
  const found = useMemo(() => differences(here, incoming), [here, incoming]);
  const [shown, setShown] = useState(FIRST_DIFFERENCES);
  if (found.length === 0) return <p className="muted small">Nothing differs.</p>;
  return (
    <>
      <table className={styles.differences}>
        <thead>
          <tr>
            <th>What differs</th>
            <th>Here</th>
            <th>In the file</th>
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

type Props = { item: Item; events: GameEvent[] | undefined; onChoose: (choice: ImportChoice) => void };

export function ItemPreview({ item, events, onChoose }: Props): ReactElement {
  const { incoming, table, outcome, choices } = item;
  const isSettled = outcome === 'new' || outcome === 'same';
  return (
    <li className={styles.item}>
      <Row spread>
        <p className={styles.name}>
          <strong>{itemTitle(item)}</strong>{' '}
          <span className="muted small">
            {'system' in incoming ? `${SYSTEM_NAMES[incoming.system]} character` : KINDS[table]}
          </span>
        </p>
        <span className={outcome === 'new' ? styles.new : styles.known}>
          {outcome === 'new' ? 'New' : outcome === 'same' ? 'Already here, the same' : 'Already here'}
        </span>
      </Row>
      {!isSettled && (
        <>
          <Differences item={item} />
          <Choice
            label={`What to do with ${itemTitle(item)}`}
            hideLabel
            value={outcome}
            options={choices.map((choice) => [choice, choiceName(choice, table)])}
            onChange={onChoose}
          />
          <p className="muted small">{effectOf(outcome, table)}</p>
          {outcome === 'update' && !!events?.length && (
            <Notice>{events.map((event) => event.text).join(' ')}</Notice>
          )}
        </>
      )}
    </li>
  );
}
