import type { ReactElement } from 'react';
import { isBuiltIn, type Shelf, techniquesOf } from '~/formats/packs/shelf';
import { skillKind } from '~/rules/gurps/sheet/words';
import type { LibraryEntry } from '~/schema/library';
import { Button } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { Row } from '~/ui/Layout';
import { AddButton, type Recipient } from './AddButton';
import styles from './Entries.module.css';
import { ItemLabel } from './ItemLabel';
import { itemFacts } from './words';

const PRICES_SHOWN = 14;

type Props = {
  entry: LibraryEntry;
  shelf: Shelf;
  recipient: Recipient | null;
  /** Says whose it is, where the list does not. */
  pack?: string;
  open: boolean;
  onToggle: () => void;
  onEdit?: (entry: LibraryEntry) => void;
};

function Details({ entry, shelf, recipient, onEdit }: Props): ReactElement {
  const { kind, definition } = entry;
  const skill = kind === 'ability' ? shelf.skillFor(definition) : kind === 'skill' ? definition : null;
  const techniques = skill ? techniquesOf(shelf, skill.name) : [];
  const prices = kind === 'ability' ? definition.pointsByLevel : [];
  return (
    <div className={styles.details}>
      {'description' in definition && definition.description && (
        <p className={styles.prose}>{definition.description}</p>
      )}
      {kind === 'foe' && (
        <>
          {definition.notes && <p className={styles.prose}>{definition.notes}</p>}
          <p className="muted">Bring it into a fight from the Table.</p>
        </>
      )}
      {itemFacts(entry).map((fact) => (
        <p key={fact} className="muted">
          {fact}
        </p>
      ))}
      {kind === 'ability' && (
        <p className="muted">{skill ? `Skill: ${skill.name} (${skillKind(skill)})` : 'No skill roll'}</p>
      )}
      {prices.length > 1 && (
        <ol className={styles.prices} aria-label="Points by level">
          {prices.slice(0, PRICES_SHOWN).map((points, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the place is the level.
            <li key={i}>
              <small>Level {i + 1}</small> {points || '?'}
            </li>
          ))}
        </ol>
      )}
      {techniques.map((technique) => (
        <Row key={technique.id} unbroken>
          <ItemLabel item={technique} />
          {recipient && <AddButton entry={technique} shelf={shelf} recipient={recipient} />}
        </Row>
      ))}
      <Row spread>
        <span className="muted small">From {shelf.packs.find(({ id }) => id === entry.packId)?.name}</span>
        {onEdit && (
          <Button onClick={() => onEdit(entry)}>{isBuiltIn(entry.packId) ? 'Edit a copy' : 'Edit'}</Button>
        )}
      </Row>
    </div>
  );
}

export function EntryRow(props: Props): ReactElement {
  const { entry, shelf, recipient, pack, open, onToggle } = props;
  return (
    <div className={classes(styles.entry, open && styles.open)}>
      <div className={styles.head}>
        <button type="button" aria-expanded={open} onClick={onToggle}>
          <ItemLabel item={entry} pack={pack} />
        </button>
        {recipient && <AddButton entry={entry} shelf={shelf} recipient={recipient} />}
      </div>
      {open && <Details {...props} />}
    </div>
  );
}
