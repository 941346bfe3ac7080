import { Link } from '@tanstack/react-router';
import { Dices, Hourglass, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { useOffline } from '~/platform/offline';
import { buttonClass } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Gauge } from '~/ui/Gauge';
import { Grid, Row } from '~/ui/Layout';
import { OwnCharacter, Samples } from './Starters';
import styles from './Welcome.module.css';

const USES = [
  [
    Dices,
    'qp',
    'Know before you roll',
    'See what a power costs and your exact odds. Roll here, or type in your own dice.',
  ],
  [
    Hourglass,
    'drain',
    'See how long you last',
    'Pass game time with a tap. Mindkeep does the upkeep, and warns you in time.',
  ],
  [
    Swords,
    'success',
    'Run the whole table',
    'The GM sees everyone’s meters, takes a fight turn by turn, and can link the tablets.',
  ],
] as const;

/** A still of the play page. */
function Glimpse(): ReactElement {
  return (
    <div className={styles.glimpse} aria-hidden="true">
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
      <div className={styles.action}>
        <Row spread>
          <b>Hurl</b>
          <b style={tint('success')}>65%</b>
        </Row>
        <p>
          Costs <span style={tint('drain')}>1 Drain</span>, leaving 4 to spare.
        </p>
        <p className="muted">Passes out in 50 minutes</p>
      </div>
    </div>
  );
}

/** What a device with no characters shows. */
export function Welcome(): ReactElement {
  const canWorkOffline = useOffline((state) => state.isPossible);
  return (
    <div className={styles.welcome}>
      <div className={styles.pitch}>
        <h2>Keep your mind on the game.</h2>
        <p>
          Mindkeep is a character sheet for psionic heroes in tabletop games, under house rules for d20 and
          GURPS.{' '}
          {canWorkOffline
            ? 'It works offline, needs no account, and keeps your characters on this device.'
            : 'It needs no account, and keeps your characters on this device. At this address, it opens only while the computer that serves it is in reach.'}
        </p>
        <Grid min={250}>
          <Samples large />
        </Grid>
        <Row>
          <OwnCharacter />
          <Link to="/mindkeep:join" className={buttonClass()}>
            Join a table
          </Link>
        </Row>
      </div>
      <Glimpse />
      <dl className={styles.uses}>
        {USES.map(([Icon, colour, title, text]) => (
          <div key={title}>
            <dt>
              <Icon size={20} style={tint(colour)} /> {title}
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
