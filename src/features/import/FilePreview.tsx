import type { ReactElement, ReactNode } from 'react';
import { PASTED } from '~/components/import/request';
import type { PlanItem } from '~/formats/import/batch';
import { CHOICES, type Choice, type Choices } from '~/formats/import/choices';
import { dated } from '~/platform/dates';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import { VirtualList } from '~/ui/VirtualList';
import { ItemPreview } from './ItemPreview';
import styles from './Preview.module.css';
import type { PreviewedFile } from './useReadings';
import { choiceName, summary } from './words';

type Props = {
  file: PreviewedFile;
  /** It came from the GM, and is a file only inside the app. */
  isHandedOver: boolean;
  items: PlanItem[];
  onChoose: (choices: Choices) => void;
  /** Its review step. */
  children: ReactNode;
};

export function FilePreview({ file, isHandedOver, items, onChoose, children }: Props): ReactElement {
  const { name, reading, parsed, problem } = file;
  const isNamed = name !== PASTED && !isHandedOver;
  const undecided = items.filter((item) => item.choices.length > 0);
  // A list's own review shows what it holds.
  const isList = reading && 'draft' in reading && reading.kind !== 'gcs';
  const sorted = [
    ...undecided,
    ...items.filter((item) => item.choices.length === 0 && !(isList && item.outcome === 'new')),
  ];
  // What does not offer the choice keeps the one that it has.
  const chooseForAll = (choice: Choice): void =>
    onChoose(
      Object.fromEntries(
        undecided.flatMap(({ key, choices }) => (choices.includes(choice) ? [[key, choice]] : [])),
      ),
    );
  const mayLeaveOut = items.length > 1;
  const isAllOut = items.every(({ outcome }) => outcome === 'skip' || outcome === 'same');
  const leaveAllOut = (): void =>
    onChoose(Object.fromEntries(items.map(({ key }) => [key, isAllOut ? undefined : 'skip'])));
  const offered = CHOICES.filter((choice) => undecided.some(({ choices }) => choices.includes(choice)));
  return (
    <section className={styles.file}>
      {reading && isNamed && <h3>{name}</h3>}
      {problem && (
        <Notice tone="danger" role="alert">
          <strong>{name}</strong> {reading ? 'needs fixing first' : 'cannot be imported'}. {problem}
        </Notice>
      )}
      {parsed && !isHandedOver && !isList && reading?.kind !== 'gcs' && (
        <Row spread>
          <p className="muted small">
            {parsed.backup ? 'A backup of' : 'Holds'} {summary(parsed.contents) || 'nothing'}
            {parsed.savedAt !== undefined && `, saved ${dated(parsed.savedAt)}`}.
          </p>
          {items.filter(({ outcome }) => outcome !== 'same').length > 2 && (
            <Button onClick={leaveAllOut}>{isAllOut ? 'Choose as usual' : 'Leave everything out'}</Button>
          )}
        </Row>
      )}
      {[...new Set(parsed?.notes)].map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {undecided.length > 2 && (
        <Row>
          <span className="muted small">{undecided.length} are already here.</span>
          {offered.map((choice) => (
            <Button key={choice} onClick={() => chooseForAll(choice)}>
              All: {choiceName(choice).toLowerCase()}
            </Button>
          ))}
        </Row>
      )}
      <VirtualList items={sorted} keyOf={({ key }) => key} rowHeight={70} gap={8} wholeUpTo={20}>
        {(item) => (
          <ItemPreview
            item={item}
            mayLeaveOut={mayLeaveOut}
            newGroups={parsed?.contents.groups}
            onChoose={onChoose}
          />
        )}
      </VirtualList>
      {children}
    </section>
  );
}
