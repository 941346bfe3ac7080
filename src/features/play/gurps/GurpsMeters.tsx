import { PencilLine } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { poolBands, psiScale } from '~/components/gurps/pool-bands';
import { useOpenCharacter } from '~/components/open-character';
import { QUANTITY_NAMES, SHORT_NAMES } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { conditions, maximums, POOLS, type Pools, psiLeft, readings } from '~/rules/gurps/status';
import { dispatch } from '~/store/dispatch';
import { IconButton } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Bar, Gauge } from '~/ui/Gauge';
import { Meter } from '~/ui/Meter';
import { StepButtons } from '~/ui/Stepper';
import { Corrections } from './Corrections';
import styles from './GurpsPlay.module.css';

/** The gauge and bars move with `planned`, the character that `ghost` was worked out for. */
type Props = { planned: GurpsCharacter; ghost: Pools | undefined };

export function GurpsMeters({ planned, ghost }: Props): ReactElement {
  const character = useOpenCharacter('gurps');
  const [correcting, setCorrecting] = useState(false);
  const left = readings(character);
  const most = maximums(character.sheet);
  const scale = useMemo(() => psiScale(planned, ghost), [planned, ghost]);
  const bars = useMemo(
    () =>
      POOLS.map((pool) => (
        <Bar
          key={pool}
          bands={poolBands(pool, readings(planned), ghost)}
          limit={maximums(planned.sheet)[pool]}
        />
      )),
    [planned, ghost],
  );
  return (
    <>
      <Gauge {...scale}>
        <b className={styles.total}>{psiLeft(character)}</b>
        <p className="muted">of {scale.limit} for psi</p>
        <p className={styles.condition} aria-live="assertive">
          {conditions(character)[0]}
        </p>
      </Gauge>
      <IconButton
        label="Correct by hand"
        look="quiet"
        className={styles.correct}
        onClick={() => setCorrecting(true)}
      >
        <PencilLine size={18} />
      </IconButton>
      <div className={styles.pools}>
        {POOLS.map((pool, i) => (
          <StepButtons
            key={pool}
            label={QUANTITY_NAMES[pool]}
            onStep={(by) => dispatch(character.id, { type: 'adjustPool', quantity: pool, by })}
          >
            <Meter label={QUANTITY_NAMES[pool]} value={left[pool]} max={most[pool]} className={styles.pool}>
              <b style={tint(pool)} data-long={figure(left[pool]).length > 3 || undefined}>
                {figure(left[pool])}
              </b>{' '}
              {SHORT_NAMES[pool]}
              {bars[i]}
            </Meter>
          </StepButtons>
        ))}
      </div>
      {correcting && <Corrections character={character} onClose={() => setCorrecting(false)} />}
    </>
  );
}
