import type { ReactElement } from 'react';
import { Differences } from '~/components/import/Differences';
import styles from '~/components/import/Preview.module.css';
import type { Choice as ImportChoice } from '~/formats/import/parsed-import';
import type { Item } from '~/formats/import/plan';
import { SYSTEM_NAMES } from '~/rules/character';
import type { GameEvent } from '~/rules/common/report';
import { Choice } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { choiceName, effectOf, itemTitle, KINDS } from './words';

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
          <Differences here={item.here} there={incoming} heads={['Here', 'In the file']} />
        </>
      )}
    </li>
  );
}
