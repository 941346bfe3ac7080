import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { Differences } from '~/components/import/Differences';
import type { PlanItem } from '~/formats/import/batch';
import type { Choices, Choice as ImportChoice } from '~/formats/import/choices';
import type { Group } from '~/schema/rows';
import { Choice, type Option } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Notice, Row } from '~/ui/Layout';
import styles from './Preview.module.css';
import { choiceEffect, choiceName, itemKind, itemTitle } from './words';

const NOTES: Option<ImportChoice>[] = [
  ['skip', 'Keep my notes'],
  ['replace', 'Take the file’s notes'],
  ['both', 'Join the two'],
];

type Props = { item: PlanItem; newGroups: Group[] | undefined; onChoose: (choices: Choices) => void };

export function ItemPreview({ item, newGroups, onChoose }: Props): ReactElement {
  const { key, here, incoming, result, table, outcome, choices, events, notes } = item;
  const title = itemTitle(item);
  return (
    <div className={styles.item}>
      <Row>
        {'system' in incoming && <Avatar name={incoming.name} portrait={incoming.portrait} size={44} />}
        <p className={styles.name}>
          <strong>{title}</strong> <span className="muted small">{itemKind(item)}</span>
        </p>
        <span className={outcome === 'new' ? styles.new : styles.known}>
          {outcome === 'new' ? 'New' : outcome === 'same' ? 'Already here, the same' : 'Already here'}
        </span>
      </Row>
      {outcome !== 'new' && outcome !== 'same' && (
        <>
          <Choice
            label={`What to do with ${title}`}
            hideLabel
            value={outcome}
            options={choices.map((choice) => [choice, choiceName(choice, table)])}
            onChange={(choice) => onChoose({ [key]: choice })}
          />
          <p className="muted small">{choiceEffect(outcome, table)}</p>
          {notes && (
            <Choice
              label="The file has other notes"
              value={notes.choice}
              options={NOTES}
              onChange={(choice) => onChoose({ [notes.key]: choice })}
            />
          )}
          {!!events?.length && <Notice>{events.map((event) => event.text).join(' ')}</Notice>}
          {result && outcome !== 'both' ? (
            <Differences
              here={here}
              there={result}
              heads={['Now', 'After the import']}
              newGroups={newGroups}
            />
          ) : (
            <Fold title="How the file differs">
              <Differences
                here={here}
                there={incoming}
                heads={['Yours', 'In the file']}
                newGroups={newGroups}
              />
            </Fold>
          )}
        </>
      )}
    </div>
  );
}
