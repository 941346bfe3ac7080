import { uniqBy } from 'es-toolkit';
import { Check, Pencil, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { NameField } from '~/components/identity/NameField';
import type { Corrections, Creature } from '~/formats/statblock/creature/creature';
import { FIGURE_KEYS, FIGURES } from '~/formats/statblock/creature/figures';
import type { Entry } from '~/formats/statblock/draft';
import type { Figure } from '~/formats/statblock/fields/figures';
import { fieldsOf, LISTS, type List, PARTS, type Part } from '~/formats/statblock/parts';
import { LIMITS } from '~/rules/common/data/limits';
import { IconButton } from '~/ui/Button';
import { classes } from '~/ui/classes';
import { TextField } from '~/ui/Field';
import { Fold } from '~/ui/Fold';
import { Stepper } from '~/ui/Stepper';
import styles from './StatBlock.module.css';
import { figureWords, linesRead, TITLES } from './words';

const BOXES: Partial<Record<Part, List[]>> = {
  attacks: ['attack', 'fullAttack', 'damage'],
  skills: ['skills'],
  traits: ['qualities'],
  psi: ['ranks', 'powers'],
  gear: ['gear'],
};

const MOST_LINES = 60;
const LONGEST_QUOTE = 400;

const figuresOf = (part: Part): Figure[] => FIGURE_KEYS.filter((key) => FIGURES[key].part === part);

type Correcting = { part: Part; corrections: Corrections; onCorrect: (corrections: Corrections) => void };

/** A figure is corrected as a number, and a list as text, which is then read again. */
function Editors({
  part,
  creature,
  corrections,
  onCorrect,
}: Correcting & { creature: Creature }): ReactElement {
  const boxes = (BOXES[part] ?? []).filter(
    (list) => list !== 'damage' || creature.lists.damage || corrections.lists?.damage === '',
  );
  return (
    <div className={styles.editors}>
      {part === 'name' && (
        <NameField
          label="Name"
          value={creature.name}
          onChange={(name) => onCorrect({ ...corrections, name })}
        />
      )}
      {figuresOf(part).map((key) => {
        const { label, min, max, mayLack } = FIGURES[key];
        const value = creature.figures[key];
        const onChange = (n: number | null): void =>
          onCorrect({ ...corrections, figures: { ...corrections.figures, [key]: n } });
        const bound = mayLack ? { value, start: 10 } : { value: value ?? 0 };
        return (
          <Stepper
            key={key}
            layout="stacked"
            label={label}
            min={min}
            max={max}
            onChange={onChange}
            {...bound}
          />
        );
      })}
      {boxes.map((list) => (
        <div key={list} className={styles.box}>
          <TextField
            label={LISTS[list]}
            rows={3}
            maxLength={LIMITS.text}
            value={creature.lists[list]}
            onChange={(text) => onCorrect({ ...corrections, lists: { ...corrections.lists, [list]: text } })}
          />
        </div>
      ))}
    </div>
  );
}

/** One part of a block: its text, what was read from it, and what needs a look. */
export function PartRow({
  entry: { block, creature },
  ...correcting
}: Correcting & { entry: Entry }): ReactElement | null {
  const { part } = correcting;
  const [isCorrecting, setCorrecting] = useState(false);
  const title = TITLES[part];
  const texts = [
    ...(part === 'name' ? block.heading : []),
    ...fieldsOf(block, ...PARTS[part]).map(({ text }) => text),
  ];
  const doubts = creature.doubts.filter((doubt) => doubt.part === part);
  const marks = [...new Set(doubts.map(({ text }) => text))].slice(0, MOST_LINES).map((text) => (
    <p key={text} className={styles.mark}>
      <TriangleAlert size={16} aria-label="Check" /> {text}
    </p>
  ));
  const isAbsent =
    part === 'psi' ? creature.sheet.classLevel === 0 && !isCorrecting : part === 'gear' || part === 'notes';
  if (isAbsent && texts.length + marks.length === 0) return null;
  if (part === 'notes')
    return (
      <div className={classes(styles.rest, marks.length > 0 && styles.marked)}>
        {marks}
        <Fold title={title} hint="It changes no number. The whole block is kept in the notes.">
          <p className={styles.source}>{texts.join('\n')}</p>
        </Fold>
      </div>
    );

  const lines = uniqBy(linesRead(part, creature), ([name, words]) => name + words);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot be placed in a grid.
    <div role="group" aria-label={title} className={classes(styles.part, marks.length > 0 && styles.marked)}>
      <span className={styles.title}>{title}</span>
      <p className={styles.source}>
        {texts
          .map((text) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text))
          .slice(0, MOST_LINES)
          .join(part !== 'psi' && figuresOf(part).length > 0 ? ', ' : '\n')}
      </p>
      <div className={styles.read}>
        <dl>
          {figuresOf(part)
            .filter((key) => key !== 'bonusRanks' || creature.figures[key])
            .map((key) => (
              <div key={key}>
                <dt>{FIGURES[key].label}</dt>
                <dd>{figureWords(key, creature)}</dd>
              </div>
            ))}
        </dl>
        {lines.slice(0, MOST_LINES).map(([name, words]) => (
          <p key={name + words}>
            <b>{name}</b> {words}
          </p>
        ))}
        {lines.length > MOST_LINES && <p>And {lines.length - MOST_LINES} more.</p>}
        {marks}
      </div>
      <IconButton
        look="quiet"
        label={`Correct ${title}`}
        aria-expanded={isCorrecting}
        onClick={() => setCorrecting(!isCorrecting)}
      >
        {isCorrecting ? <Check size={18} /> : <Pencil size={18} />}
      </IconButton>
      {isCorrecting && <Editors creature={creature} {...correcting} />}
    </div>
  );
}
