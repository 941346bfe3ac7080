import { TriangleAlert } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { useShortcuts } from '~/components/page/shortcuts';
import { MINUTE, NIGHT, type Span } from '~/rules/common/time/time';
import { AN_HOUR } from '~/rules/span-warning';
import { Button } from '~/ui/Button';
import { classes } from '~/ui/classes';
import styles from './ClockBar.module.css';
import { type Clock, isOffered } from './clock';
import { MoreTime } from './MoreTime';

const ROUND: Span = { activity: 'awake', seconds: 'round' };
const TEN_MINUTES: Span = { activity: 'awake', seconds: 10 * MINUTE };

const QUICK: [label: string, span: Span][] = [
  ['+1 round', ROUND],
  ['+10 min', TEN_MINUTES],
  ['+1 hour', AN_HOUR],
  ['Meditate 15 min', { activity: 'meditate', seconds: 15 * MINUTE }],
  ['Rest 10 min', { activity: 'rest', seconds: 10 * MINUTE }],
  ['Sleep', { activity: 'sleep', seconds: NIGHT }],
];

type SpanProps = Pick<Clock, 'onPass'> & {
  label: string;
  span: Span;
  warning: string | null;
  missesDay: boolean;
};

const SpanButton = memo(function SpanButton({
  label,
  span,
  warning,
  missesDay,
  onPass,
}: SpanProps): ReactElement {
  return (
    <Button
      repeats
      look={warning ? 'danger' : 'plain'}
      className={classes(span.activity !== 'sleep' && styles.quick, warning && styles.warned)}
      title={warning ?? undefined}
      onClick={() => onPass(span)}
    >
      {label}{' '}
      {missesDay ? (
        <small className={styles.why}>misses a day</small>
      ) : (
        warning && <TriangleAlert className={styles.warning} />
      )}
    </Button>
  );
});

/** The buttons that pass game time, for a page's dock. `brief` leaves room for a fight's own. */
export function ClockBar({ brief, ...clock }: Clock & { brief?: boolean }): ReactElement {
  const [more, setMore] = useState(false);
  useShortcuts({
    round: () => clock.onPass(ROUND),
    tenMinutes: () => clock.onPass(TEN_MINUTES),
    hour: () => clock.onPass(AN_HOUR),
    moreTime: () => setMore(true),
  });
  return (
    <>
      {QUICK.filter(([, span]) => (brief ? span === TEN_MINUTES : isOffered(clock, span.activity))).map(
        ([label, span]) => {
          const warning = clock.warning(span);
          // A tablet shows no tooltip, and only Sleep has room for words.
          const missesDay = !!warning && span.activity === 'sleep' && !!clock.missesDay?.(span);
          return <SpanButton key={label} {...{ label, span, warning, missesDay }} onPass={clock.onPass} />;
        },
      )}
      <Button look="quiet" onClick={() => setMore(true)}>
        More time
      </Button>
      {more && <MoreTime clock={clock} onClose={() => setMore(false)} />}
    </>
  );
}
