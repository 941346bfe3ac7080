import type { ReactElement, ReactNode } from 'react';
import { type GameEvent, QUANTITIES, type Readings, type Roll, SHORT_NAMES } from '~/rules/common/report';
import { rollSum } from '~/rules/common/rolls/roll-words';
import { clockFace, gameDay, timeOfDay } from '~/rules/common/time/time';
import { signed } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import styles from './ReportView.module.css';

/** Past this many dice, their total stands for them. */
const MOST_FACES = 4;

/** The dice that counted. */
export function Faces({ roll }: { roll: Roll }): ReactElement {
  const kept = [...roll.faces];
  for (const face of roll.dropped ?? []) kept.splice(kept.indexOf(face), 1);
  const faces = kept.length > 0 && kept.length <= MOST_FACES ? kept : [roll.natural];
  return (
    <span className={styles.faces} style={tint(roll.tone)}>
      {faces.map((face, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place.
        <b key={i} className={roll.dice === 'd20' ? styles.d20 : styles.die}>
          {`${face} `}
        </b>
      ))}
    </span>
  );
}

/** The dice, the sum and the outcome. Children go beneath. */
export function RollView({ roll, children }: { roll: Roll; children?: ReactNode }): ReactElement {
  return (
    <div className={styles.roll}>
      <Faces roll={roll} />
      <p>
        {roll.outcome && <strong style={tint(roll.tone)}>{roll.outcome} </strong>}
        <span className="small">
          <span className="muted">{roll.label}:</span> {rollSum(roll)}{' '}
        </span>
        {children}
      </p>
    </div>
  );
}

/** What happened and when. The day is named only when it is not the day of `clock`. */
export function Events({
  events,
  clock,
  timed = true,
}: {
  events: GameEvent[];
  clock: number;
  timed?: boolean;
}): ReactElement | null {
  if (events.length === 0) return null;
  return (
    <ul className={styles.events}>
      {events.map((event, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a report never changes.
        <li key={i} style={tint(event.tone)}>
          {timed && (
            <time>
              {`${gameDay(event.clock) === gameDay(clock) ? timeOfDay(event.clock) : clockFace(event.clock)} `}
            </time>
          )}
          <span>{`${event.text} `}</span>
        </li>
      ))}
    </ul>
  );
}

/** "+2 Drain +4 Strain", each in its colour. */
export function Changes({ changes }: { changes: Readings }): ReactElement {
  return (
    <span className={styles.changes}>
      {QUANTITIES.filter((quantity) => changes[quantity]).map((quantity) => (
        <span key={quantity} style={tint(quantity)}>
          {`${signed(changes[quantity] ?? 0)} ${SHORT_NAMES[quantity]} `}
        </span>
      ))}
    </span>
  );
}
