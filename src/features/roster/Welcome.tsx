import type { ReactElement } from 'react';
import { Gauge } from '~/ui/Gauge';
import styles from './Roster.module.css';

const ANSWERS = [
  ['What will it cost?', 'Drain, Strain or QP show on the meter before you tap.'],
  [
    'What are my odds?',
    'Every modifier is itemised and the chance is exact. Roll here, or type your own dice.',
  ],
  ['How long can I last?', 'A forecast says when you will pass out or run dry.'],
];

/** What a first visit sees. Its children are the ways to begin. */
export function Welcome({ children }: { children: ReactElement }): ReactElement {
  return (
    <div className={styles.welcome}>
      <div className={styles.pitch}>
        <h2>Keep your mind on the game.</h2>
        <p>
          Mindkeep runs psionic characters for two house-rule systems, one for d20 and one for GURPS. It works
          offline and has no account: your characters stay on this device.
        </p>
        {children}
      </div>
      <div className={styles.picture} aria-hidden="true">
        <Gauge
          limit={12}
          bands={[
            { value: 3, colour: 'drain' },
            { value: 4, colour: 'strain', hatched: true },
            { value: 1, colour: 'drain', ghost: true },
          ]}
        >
          <b>7</b>
          <span className="muted">of 12</span>
        </Gauge>
      </div>
      <dl className={styles.answers}>
        {ANSWERS.map(([question, answer]) => (
          <div key={question}>
            <dt>{question}</dt>
            <dd>{answer}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
