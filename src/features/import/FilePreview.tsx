import { type ReactElement, type ReactNode, useState } from 'react';
import styles from '~/components/import/Preview.module.css';
import type { Choice } from '~/formats/import/parsed-import';
import type { Choices, Item, Plan } from '~/formats/import/plan';
import { dated } from '~/platform/dates';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import { ItemPreview } from './ItemPreview';
import type { Opened } from './useReadings';
import { choiceName, summary } from './words';

const PAGE = 20;
const CHOICES: Choice[] = ['both', 'replace', 'update', 'skip'];

type Props = {
  opened: Opened;
  items: Item[];
  events: Plan['events'] | undefined;
  onChoose: (choices: Choices) => void;
  /** Its review step. */
  children: ReactNode;
};

export function FilePreview({ opened, items, events, onChoose, children }: Props): ReactElement {
  const { name, reading, parsed, problem } = opened;
  const [shown, setShown] = useState(PAGE);
  const undecided = items.filter((item) => item.choices.length > 0);
  const sorted = [...undecided, ...items.filter((item) => item.choices.length === 0)];
  // What does not offer the choice keeps the one that it has.
  const chooseForAll = (choice: Choice): void =>
    onChoose(
      Object.fromEntries(
        undecided.flatMap(({ key, choices }) => (choices.includes(choice) ? [[key, choice]] : [])),
      ),
    );
  const offered = CHOICES.filter((choice) => undecided.some(({ choices }) => choices.includes(choice)));
  return (
    <section className={styles.file}>
      {reading && <h3>{name}</h3>}
      {problem && (
        <Notice tone="danger" role="alert">
          <strong>{name}</strong> {reading ? 'needs fixing first' : 'cannot be imported'}. {problem}
        </Notice>
      )}
      {parsed && (
        <p className="muted small">
          {parsed.backup ? 'A backup of' : 'Holds'} {summary(parsed.contents) || 'nothing'}
          {parsed.savedAt !== undefined && `, saved ${dated(parsed.savedAt)}`}.
        </p>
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
      {sorted.length > 0 && (
        <ul className={styles.items}>
          {sorted.slice(0, shown).map((item) => (
            <ItemPreview
              key={item.key}
              item={item}
              events={events?.get(item.incoming.id)}
              onChoose={(choice) => onChoose({ [item.key]: choice })}
            />
          ))}
        </ul>
      )}
      {sorted.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 5)}>
          Show more of the {sorted.length - shown} others
        </Button>
      )}
      {children}
    </section>
  );
}
