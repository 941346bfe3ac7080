import type { ReactElement } from 'react';
import { SmallMeter } from '~/components/meters/SmallMeter';
import styles from '~/components/meters/Vitals.module.css';
import { readings } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';
import { Bar } from '~/ui/Gauge';
import { loadScale } from './load-scale';

export function LoadMeters({ character }: { character: D20Character }): ReactElement {
  const now = readings(character);
  return (
    <div className={styles.load}>
      <Bar {...loadScale(character)} />
      {(['drain', 'strain', 'threshold'] as const).map((quantity) => (
        <SmallMeter key={quantity} quantity={quantity} value={now[quantity]} max={now.threshold} />
      ))}
    </div>
  );
}
