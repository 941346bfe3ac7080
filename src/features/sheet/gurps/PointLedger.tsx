import { memo, type ReactElement } from 'react';
import { Explain } from '~/components/report/Explain';
import { LIMITS } from '~/rules/common/data/limits';
import { figure } from '~/rules/common/words';
import type { Ledger } from '~/rules/gurps/sheet/ledger';
import { Bar } from '~/ui/Gauge';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import styles from '../Rows.module.css';
import { setNumber } from '../revise';
import type { PartProps } from './props';

export const PointLedger = memo(function PointLedger({
  sheet,
  points,
  revise,
}: PartProps & { points: Ledger }): ReactElement {
  return (
    <Card title="Point ledger">
      <Stepper
        label="Budget"
        min={-LIMITS.amount}
        max={LIMITS.amount}
        step={5}
        value={sheet.budget}
        onChange={(budget: number) => setNumber(revise, 'Budget', budget, (now) => ({ ...now, budget }))}
      />
      <Bar
        bands={[{ value: Math.max(0, points.spent), colour: points.left < 0 ? 'warning' : 'accent' }]}
        limit={Math.max(0, sheet.budget)}
      />
      <div>
        {points.sections.map((section) => (
          <Explain
            key={section.label}
            className={styles.section}
            title={section.label}
            sum={section}
            base
            topic="character-points"
          >
            <span>{section.label}</span> <b>{figure(section.total)}</b>
          </Explain>
        ))}
      </div>
    </Card>
  );
});
