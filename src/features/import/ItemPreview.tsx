import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { Differences } from '~/components/import/Differences';
import { Questions } from '~/components/import/Questions';
import type { PlanItem } from '~/formats/import/batch';
import type { Choices } from '~/formats/import/choices';
import type { Group } from '~/schema/rows';
import { Chip } from '~/ui/Button';
import { Choice } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Notice, Row } from '~/ui/Layout';
import styles from './Preview.module.css';
import { choiceEffect, choiceName, itemKind, itemTitle } from './words';

type Props = {
  item: PlanItem;
  mayLeaveOut: boolean;
  newGroups: Group[] | undefined;
  onChoose: (choices: Choices) => void;
};

export function ItemPreview({ item, mayLeaveOut, newGroups, onChoose }: Props): ReactElement {
  const { key, here, incoming, result, table, outcome, choices, events, questions } = item;
  const title = itemTitle(item);
  return (
    <div className={styles.item}>
      <Row>
        {'system' in incoming && <Avatar name={incoming.name} portrait={incoming.portrait} size={44} />}
        <p className={styles.name}>
          <strong>{title}</strong> <span className="muted small">{itemKind(item)}</span>
        </p>
        <span className={here ? styles.known : styles.new}>
          {outcome === 'same' ? 'Already here, the same' : here ? 'Already here' : outcome === 'new' && 'New'}
        </span>
        {!here && mayLeaveOut && (
          <Chip
            on={outcome === 'skip'}
            aria-label={`Leave out ${title}`}
            onClick={() => onChoose({ [key]: outcome === 'skip' ? 'replace' : 'skip' })}
          >
            {outcome === 'skip' ? 'Left out' : 'Leave out'}
          </Chip>
        )}
      </Row>
      {here && outcome !== 'new' && outcome !== 'same' && (
        <>
          <Choice
            label={`What to do with ${title}`}
            hideLabel
            value={outcome}
            options={choices.map((choice) => [choice, choiceName(choice, table)])}
            onChange={(choice) => onChoose({ [key]: choice })}
          />
          <p className="muted small">{choiceEffect(outcome, table)}</p>
          {questions && (
            <Questions
              questions={questions}
              source="the file"
              others={'sheet' in incoming && [here, incoming]}
              onChoose={onChoose}
            />
          )}
          {!!events?.length && <Notice>{events.map((event) => event.text).join(' ')}</Notice>}
          {result && outcome !== 'both' ? (
            <Differences
              here={here}
              there={result}
              heads={['Now', 'After the import']}
              ifSame="The import changes nothing here."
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
