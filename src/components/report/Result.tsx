import { type ReactElement, useState } from 'react';
import type { Tone } from '~/rules/common/events';
import type { Report, Roll } from '~/rules/common/report';
import { eventAt, offersOf } from '~/rules/common/report';
import { rollSum } from '~/rules/common/rolls/roll-words';
import { figure } from '~/rules/common/words';
import type { JournalEntry } from '~/schema/rows';
import { useRecentEntries } from '~/store/hooks';
import { tint } from '~/ui/classes';
import { scrollSign } from '~/ui/scroll-sign';
import { Events, Faces } from './ReportView';
import styles from './Result.module.css';

/** The dice tray, notes and the turn order change nothing in play, so the result before them still stands. */
const isAside = ({ kind }: Report): boolean => kind === 'note' || kind === 'tray' || kind === 'order';

export const isResult = (entry: JournalEntry): boolean =>
  !isAside(entry) &&
  (entry.kind === 'power' || entry.kind === 'landed' || entry.rolls.length > 0 || !!entry.verdict);

/** The character's newest entry that stands, if it tells of a power or a roll. So undo and reload agree with it. */
export function useResult(characterId: string): JournalEntry | undefined {
  const newest = useRecentEntries(characterId).find((entry) => !isAside(entry));
  return newest && isResult(newest) ? newest : undefined;
}

/** How it came out. A roll with nothing to beat has only its total. */
export function verdictOf({ verdict, rolls }: Report): string | undefined {
  const main = rolls[0];
  return verdict ?? (main && (main.outcome || figure(main.total)));
}

/** Damage and the like, which neither succeed nor fail, and whose outcome names them. */
const isAmount = ({ outcome, total, tone }: Roll): boolean =>
  tone === 'plain' && outcome !== '' && outcome !== `${total}`;

/** What follows a roll's sum: "· Success by 2", or just "damage" where the outcome would repeat the total. */
function afterSum({ outcome, total, tone }: Roll): string {
  const again = `${total} `;
  if (outcome.startsWith(again)) return outcome.slice(again.length);
  return outcome && tone !== 'plain' ? `· ${outcome}` : outcome;
}

/** An entry's dice, judged again since the aim has changed. */
export type Rejudged = { serial: number; verdict: string; tone: Tone; against: string };

/** The dice alone, without what was said of them against another target. */
function asRejudged(entry: JournalEntry, { verdict, tone, against }: Rejudged): JournalEntry {
  const rolls = entry.rolls
    .filter((roll) => !isAmount(roll))
    .map((roll): Roll => ({ ...roll, target: null, outcome: '', tone: 'plain' }));
  const events = [eventAt(entry.clock, 'info', `The same dice, against ${against}.`)];
  return { ...entry, verdict, tone, rolls, events, offer: undefined, offers: undefined };
}

function Outcome({ entry, brief }: { entry: JournalEntry; brief: boolean }): ReactElement {
  const verdict = verdictOf(entry);
  // The journal's sentence about a hit only repeats the verdict, the dice and the offer under them.
  const events = entry.events.filter(
    ({ kind }) =>
      !(entry.kind === 'roll' && entry.tone !== 'failure' && offersOf(entry).length > 0 && kind === 'info'),
  );
  return (
    <>
      <p className={styles.verdict}>
        <strong style={tint(entry.tone)}>{`${verdict ?? entry.title} `}</strong>
        {verdict && <span>{`${entry.title} `}</span>}
      </p>
      {!brief &&
        entry.rolls.map((roll, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a report never changes.
          <div key={i} className={styles.roll}>
            <Faces roll={roll} />
            <p>
              {!entry.title.startsWith(roll.label) && !isAmount(roll) && (
                <span className="muted">{`${roll.label}: `}</span>
              )}
              {`${rollSum(roll)} `}
              {roll.outcome !== verdict && <b style={tint(roll.tone)}>{`${afterSum(roll)} `}</b>}
            </p>
          </div>
        ))}
      {!brief && <Events events={events} clock={entry.clock} timed={false} />}
    </>
  );
}

type Props = {
  characterId: string;
  /** The power or roll that the panel is open at. An earlier result of anything else shrinks to its verdict. */
  about?: string;
  shows?: (entry: JournalEntry) => boolean;
  rejudged?: Rejudged;
};

/** The page's one `status`. It is there while empty, so that screen readers announce what arrives. */
export function Result({ characterId, about = '', shows, rejudged }: Props): ReactElement {
  const result = useResult(characterId);
  const [earlier] = useState(result?.serial);
  const shown = result && (shows?.(result) ?? true) ? result : undefined;
  const entry = shown && shown.serial === rejudged?.serial ? asRejudged(shown, rejudged) : shown;
  const isOld = entry?.serial === earlier;
  return (
    // A long result scrolls, so the keyboard must be able to reach it.
    <div
      ref={scrollSign}
      role="status"
      className={styles.result}
      data-tone={entry?.tone}
      tabIndex={entry && 0}
    >
      {entry && <Outcome key={entry.serial} entry={entry} brief={isOld && !entry.title.startsWith(about)} />}
    </div>
  );
}
