import type { ReactElement } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { MOST_EXPERIENCE, type Money } from '~/rules/d20/schema';
import { Card, Grid } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { setNumber } from '../revise';
import type { PartProps } from './props';

const COINS = [
  ['pp', 'Platinum'],
  ['gp', 'Gold'],
  ['sp', 'Silver'],
  ['cp', 'Copper'],
] as const;

const PENNILESS: Money = { pp: 0, gp: 0, sp: 0, cp: 0 };

export function Wealth({ sheet, revise }: PartProps): ReactElement {
  return (
    <Card title="Money and experience">
      <Grid min={155}>
        {COINS.map(([coin, label]) => (
          <Stepper
            key={coin}
            layout="stacked"
            label={label}
            max={LIMITS.amount}
            value={sheet.money?.[coin] ?? 0}
            onChange={(n: number) =>
              setNumber(revise, label, n, (now) => ({
                ...now,
                money: { ...PENNILESS, ...now.money, [coin]: n },
              }))
            }
          />
        ))}
        <Stepper
          layout="stacked"
          label="Experience"
          step={50}
          max={MOST_EXPERIENCE}
          value={sheet.experience ?? 0}
          onChange={(experience: number) =>
            setNumber(revise, 'Experience', experience, (now) => ({ ...now, experience }))
          }
        />
      </Grid>
    </Card>
  );
}
