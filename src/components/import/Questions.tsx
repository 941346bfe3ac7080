import { partition, upperFirst } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { Choices } from '~/formats/import/choices';
import type { Answer, Question } from '~/formats/import/questions';
import { UNKNOWN } from '~/formats/merge';
import { counted } from '~/rules/common/words';
import { Button, Chip } from '~/ui/Button';
import { Fold } from '~/ui/Fold';
import { Row } from '~/ui/Layout';
import { describeDifference } from './list-differences';
import styles from './Questions.module.css';

const FIRST_SHOWN = 8;

type Props = {
  questions: Question[];
  /** "the file". */
  source: string;
  /** Rows that the questions may refer to by id. */
  others?: unknown;
  onChoose: (choices: Choices) => void;
};

function List({ questions, source, others, onChoose }: Props): ReactElement {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const answerAll = (answer: Answer): void =>
    onChoose(Object.fromEntries(questions.map(({ key }) => [key, answer])));
  return (
    <>
      {questions.length > 2 && (
        <Row>
          <Button onClick={() => answerAll('skip')}>Keep all of mine</Button>
          <Button onClick={() => answerAll('replace')}>Take all from {source}</Button>
        </Row>
      )}
      {questions.slice(0, shown).map((question) => {
        const { key, answer, answers } = question;
        const { where, here, there } = describeDifference(question, others);
        const chip = (one: Answer, label: string, value?: string): ReactElement => (
          <Chip className={styles[one]} on={answer === one} onClick={() => onChoose({ [key]: one })}>
            {label} {value && <b>{value}</b>}
          </Chip>
        );
        return (
          <fieldset key={key} className={styles.question}>
            <legend>{where}</legend>
            {chip('skip', 'Mine:', here)}
            {chip('replace', `${upperFirst(source)}’s:`, there)}
            {answers.includes('both') && chip('both', 'Join the two')}
          </fieldset>
        );
      })}
      {questions.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown * 10)}>
          Show more of the {questions.length}
        </Button>
      )}
    </>
  );
}

/** Asks about what both sides may have changed, and lets what only this side changed be given up. */
export function Questions({ questions, ...props }: Props): ReactElement {
  const [asked, kept] = partition(
    questions.filter(({ path }) => !path.some((step) => step === 'origin' || step === 'setByGcs')),
    ({ asked }) => asked,
  );
  const stay = kept.filter(({ answer }) => answer === 'skip').length;
  return (
    <>
      {asked.length > 0 && (
        <div className={styles.asked}>
          <p>
            <strong>{counted(asked.length, 'choice')} to make.</strong>{' '}
            {asked.some(({ base }) => base === UNKNOWN)
              ? `Mindkeep cannot tell what was changed here and what in ${props.source}.`
              : `Changed both here and in ${props.source}.`}
          </p>
          <List questions={asked} {...props} />
        </div>
      )}
      {kept.length > 0 && (
        <Fold title="Changed only here" hint={`${counted(stay, 'change')} kept`}>
          <List questions={kept} {...props} />
        </Fold>
      )}
    </>
  );
}
