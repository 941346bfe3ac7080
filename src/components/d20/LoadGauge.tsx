import type { ReactElement } from 'react';
import { PoolStepper } from '~/components/character/PoolStepper';
import { usePickedId } from '~/components/character/useSelection';
import styles from '~/components/meters/PsiGauge.module.css';
import { Explain } from '~/components/report/Explain';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { load, readings, strain } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';
import { rulesOf } from '~/rules/systems';
import { tint } from '~/ui/classes';
import { Gauge } from '~/ui/Gauge';
import { Meter } from '~/ui/Meter';
import { LoadForecast } from './LoadForecast';
import { loadScale } from './load-scale';
import { useActivation } from './useActivation';

/** Drain and Strain against Threshold, with the picked power's cost ghosted on. */
export function LoadGauge({ character }: { character: D20Character }): ReactElement {
  const [powerId] = usePickedId(character, 'power');
  const plan = useActivation(character, powerId)?.plan;
  const now = readings(character);
  const total = load(character);
  return (
    <>
      <div className={styles.dial}>
        <Gauge {...loadScale(character, plan)}>
          <b className={styles.total} style={total > now.threshold ? tint('danger') : undefined}>
            {total}
          </b>
          <div className={styles.scale}>
            <Meter label="Threshold" value={now.threshold} max={now.threshold} className={styles.cover} />
            <Explain title="Threshold" sum={affectedSheet(character).threshold} topic="threshold">
              of Threshold {now.threshold}
            </Explain>
          </div>
          <p className={styles.limit} aria-live="assertive">
            {rulesOf(character).outlook(character).limit}
          </p>
        </Gauge>
      </div>
      <div className={styles.pools}>
        <PoolStepper characterId={character.id} quantity="drain" value={now.drain} max={now.threshold} />
        <div className={styles.strain}>
          <Meter label="Strain" value={now.strain} max={now.threshold} className={styles.cover} />
          <Explain title="Strain" sum={strain(character)} topic="strain">
            <b style={tint('strain')}>{now.strain}</b> Strain{now.strain > 0 && ` · −${now.strain} to psi`}
          </Explain>
        </div>
      </div>
      <LoadForecast character={character} />
    </>
  );
}
