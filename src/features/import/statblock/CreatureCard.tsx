import { Check, ChevronRight, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import type { Corrections } from '~/formats/statblock/creature/creature';
import type { AnsweredEntry, BlockAnswer } from '~/formats/statblock/draft';
import { PARTS, type Part } from '~/formats/statblock/parts';
import { PASTE_LIMITS } from '~/formats/statblock/refusals';
import { nameOf } from '~/rules/common/character';
import { counted, dotted } from '~/rules/common/words';
import { Chip } from '~/ui/Button';
import { Stepper } from '~/ui/Stepper';
import { PartRow } from './PartRow';
import styles from './StatBlock.module.css';

type Props = {
  entry: AnsweredEntry;
  corrections: Corrections;
  isOpen: boolean;
  /** For one of several, which can also be left out. */
  onToggle?: () => void;
  onAnswer: (answer: BlockAnswer) => void;
};

export function CreatureCard({ entry, corrections, isOpen, onToggle, onAnswer }: Props): ReactElement {
  const { creature, count, role } = entry;
  const { sheet, doubts } = creature;
  const name = nameOf(creature);
  const summary = (
    <>
      <Avatar name={name} portrait={null} size={44} />
      <span className={styles.name}>
        <strong>{name}</strong>{' '}
        <small>
          {dotted([
            `${sheet.hitPoints} hp`,
            `AC ${sheet.ac}`,
            sheet.classLevel > 0 && `Psionist ${sheet.classLevel}`,
          ])}
        </small>{' '}
        <small className={doubts.length > 0 ? styles.toCheck : undefined}>
          {doubts.length > 0 ? <TriangleAlert size={14} /> : <Check size={14} />}{' '}
          {doubts.length > 0 ? `${counted(doubts.length, 'thing')} to check` : 'Nothing to check'}
        </small>
      </span>
    </>
  );
  return (
    <section className={styles.card} aria-label={name}>
      <div className={styles.head}>
        {onToggle ? (
          <button type="button" className={styles.summary} aria-expanded={isOpen} onClick={onToggle}>
            <ChevronRight size={18} className={styles.chevron} />
            {summary}
          </button>
        ) : (
          <div className={styles.summary}>{summary}</div>
        )}
        {role === 'npc' && count > 0 && isOpen && (
          <Stepper
            label="How many"
            min={1}
            max={PASTE_LIMITS.copies}
            value={count}
            onChange={(count) => onAnswer({ count })}
          />
        )}
        {(onToggle || count === 0) && (
          <Chip
            look="quiet"
            on={count === 0}
            aria-label={`Leave out ${name}`}
            onClick={() => onAnswer({ count: count === 0 ? 1 : 0 })}
          >
            Leave out
          </Chip>
        )}
      </div>
      {isOpen &&
        (Object.keys(PARTS) as Part[]).map((part) => (
          <PartRow
            key={part}
            part={part}
            entry={entry}
            corrections={corrections}
            onCorrect={(corrections) => onAnswer({ corrections })}
          />
        ))}
    </section>
  );
}
