import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { TrackMeditation } from '~/components/d20/TrackMeditation';
import { clockFace, duration, roughDuration } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { isConscious, missedStrain } from '~/rules/d20/play/status';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { hasRanks } from '~/rules/d20/sheet/numbers';
import { meditationDayLeft } from '~/rules/d20/time/meditation-day';
import { buttonClass } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { DialogButton } from '~/ui/DialogButton';
import { Bar } from '~/ui/Gauge';
import { Card, Row } from '~/ui/Layout';
import { Meter } from '~/ui/Meter';
import styles from './Meditation.module.css';
import { MoveDay } from './MoveDay';

function clearing(character: D20Character, toClear: number | null): string {
  if (toClear === 0) return 'Fully clear';
  if (toClear !== null) return `Fully clear after ${duration(toClear)}`;
  return isConscious(character) ? 'Cannot get clear while holding this much' : 'Must come round first';
}

type Props = { character: D20Character; toClear: number | null };

/** Today's hour, the days owed, and how far it is to a clear mind. */
export function MeditationDay({ character, toClear }: Props): ReactElement {
  const { clock, missedDays, meditation } = character.play;
  const endsIn = meditationDayLeft(character);
  return (
    <Card title="Today">
      <h3 style={tint(toClear === 0 ? 'success' : toClear === null ? 'danger' : 'plain')}>
        {clearing(character, toClear)}
      </h3>
      <Meter label="Minutes today" value={meditation.today} max={DAILY_MINUTES} className={styles.hour}>
        <Bar bands={[{ value: meditation.today, colour: 'success' }]} limit={DAILY_MINUTES} />
        <span>
          <b>{meditation.today}</b> of {DAILY_MINUTES} minutes
        </span>
      </Meter>
      <dl className={styles.facts}>
        <dt>The day ends</dt>
        <dd>
          in {roughDuration(endsIn, 'short')}
          <small>{clockFace(clock + endsIn)}</small>
        </dd>
        <dt>Missed days</dt>
        <dd>
          {missedDays === 0 ? 'None' : counted(missedDays, 'day')}
          {missedDays > 0 && (
            <small>
              <span style={tint('strain')}>Strain {missedStrain(character)}</span> · {meditation.repaying} of{' '}
              {DAILY_MINUTES} min repaid
            </small>
          )}
        </dd>
      </dl>
      {!hasRanks(character.sheet) && <p className="muted small">With no Ranks, no meditation is owed.</p>}
      <TrackMeditation character={character} />
      <Row>
        <DialogButton dialog={(close) => <MoveDay character={character} onClose={close} />}>
          Move the day
        </DialogButton>
        <Link to="/rules" search={{ topic: 'meditation' }} className={buttonClass('quiet')}>
          Read the rule
        </Link>
      </Row>
    </Card>
  );
}
