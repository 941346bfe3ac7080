import { Play } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { unlockSound } from '~/platform/chime';
import { LIMITS } from '~/rules/common/data/limits';
import { duration, MINUTE } from '~/rules/common/time/time';
import { counted } from '~/rules/common/words';
import { BLOCK_MINUTES, type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { countedBlocks } from '~/rules/d20/time/meditation';
import { planSitting } from '~/rules/d20/time/sitting-plan';
import { beginSitting } from '~/store/actions/timer';
import { dispatch } from '~/store/dispatch';
import { Button, Chip } from '~/ui/Button';
import { Choice, type Option } from '~/ui/Field';
import { Notice, Row, Stack } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { useKeptState } from '~/ui/useKeptState';
import { Afterwards } from './Afterwards';
import styles from './Meditation.module.css';
import { Ring } from './Ring';

const LENGTHS = [15, 30, 60];

const SPEEDS: Option<number>[] = [
  [1, 'Real time'],
  [10, '×10'],
  [60, '×60'],
];

type Props = { character: D20Character; toClear: number | null };

export function NewSitting({ character, toClear }: Props): ReactElement {
  const [minutes, setMinutes, forgetMinutes] = useKeptState(`sitting ${character.id}`, DAILY_MINUTES);
  const [speed, setSpeed, forgetSpeed] = useKeptState(`timer speed ${character.id}`, 1);
  const seconds = minutes * MINUTE;
  const { after, warning, refusal } = useMemo(() => planSitting(character, seconds), [character, seconds]);
  const clearMinutes = toClear && Math.ceil(toClear / MINUTE);
  return (
    <>
      <Ring length={seconds} sat={0}>
        <b className={seconds < 120 * MINUTE ? styles.figure : styles.longFigure}>
          {duration(seconds, 'short')}
        </b>
        <span className="muted">
          {counted(countedBlocks(seconds), 'block')} of {BLOCK_MINUTES} minutes
        </span>
      </Ring>
      <Stack>
        <Stepper
          label="Minutes"
          value={minutes}
          min={1}
          max={LIMITS.span / MINUTE}
          step={5}
          onChange={setMinutes}
        />
        <Row className={styles.lengths}>
          {LENGTHS.map((length) => (
            <Chip key={length} on={length === minutes} onClick={() => setMinutes(length)}>
              {length} min
            </Chip>
          ))}
          {!!clearMinutes && (
            <Chip on={clearMinutes === minutes} onClick={() => setMinutes(clearMinutes)}>
              Until clear
            </Chip>
          )}
        </Row>
        {refusal ? <Notice tone="info">{refusal}</Notice> : <Afterwards character={after} />}
        {warning && <Notice>{warning}</Notice>}
        <Button
          look={refusal ? 'quiet' : 'primary'}
          large
          onClick={() =>
            dispatch(character.id, { type: 'passTime', span: { activity: 'meditate', seconds } })
          }
        >
          Meditate at once
        </Button>
        <hr className={styles.rule} />
        <Choice label="Or sit through it with a timer" value={speed} options={SPEEDS} onChange={setSpeed} />
        <Button
          look={refusal ? 'quiet' : 'plain'}
          large
          onClick={async () => {
            unlockSound();
            if (!(await beginSitting(character.id, seconds, speed))) return;
            forgetMinutes();
            forgetSpeed();
          }}
        >
          <Play size={18} /> Start timer
          <span className="muted small">{duration(Math.ceil(seconds / speed), 'short')}</span>
        </Button>
      </Stack>
    </>
  );
}
