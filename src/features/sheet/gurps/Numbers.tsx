import { memo, type ReactElement, useCallback } from 'react';
import { Explain } from '~/panels/Explain';
import { ADVANTAGE_NAMES, type Advantage, Attributes } from '~/panels/editors/Attributes';
import styles from '~/panels/sheet/Rows.module.css';
import { setNumber } from '~/panels/sheet/revise';
import { LIMITS } from '~/rules/common/limits';
import { figure } from '~/rules/common/words';
import { ATTRIBUTE_NAMES, type Attribute } from '~/rules/gurps/ability';
import { LEVEL_COSTS, type Ledger, withAttribute } from '~/rules/gurps/ledger';
import { pointsWords } from '~/rules/gurps/sheet-words';
import { Switch } from '~/ui/Field';
import { Bar } from '~/ui/Gauge';
import { Card } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import type { PartProps } from './props';

export const Numbers = memo(function Numbers({
  sheet,
  points,
  revise,
}: PartProps & { points: Ledger }): ReactElement {
  const { attributes, energyReserve, aptitude } = sheet;
  const onAttribute = useCallback(
    (key: Attribute, n: number) =>
      setNumber(revise, ATTRIBUTE_NAMES[key], n, (now) => withAttribute(now, key, n)),
    [revise],
  );
  const onAdvantage = useCallback(
    (key: Advantage, n: number) =>
      setNumber(revise, ADVANTAGE_NAMES[key], n, (now) => ({ ...now, [key]: n })),
    [revise],
  );
  return (
    <>
      <Card title="Attributes and advantages">
        <Attributes {...{ attributes, energyReserve, aptitude, onAttribute, onAdvantage }} />
        <Switch
          label="Gestalt Familiarity"
          hint={`Joins a gestalt without a roll · ${pointsWords(LEVEL_COSTS.gestaltFamiliarity)}`}
          on={sheet.gestaltFamiliarity}
          onChange={(on) =>
            revise(`${on ? 'Add' : 'Delete'} Gestalt Familiarity`, (now) => ({
              ...now,
              gestaltFamiliarity: on,
            }))
          }
        />
      </Card>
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
    </>
  );
});
