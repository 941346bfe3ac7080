import { memo, type ReactElement } from 'react';
import { QUANTITY_NAMES, type Quantity, SHORT_NAMES } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import { dispatch } from '~/store/dispatch';
import { tint } from '~/ui/classes';
import { Meter } from '~/ui/Meter';
import { StepButtons } from '~/ui/Stepper';
import styles from './PoolStepper.module.css';

type Props = {
  characterId: string;
  quantity: Quantity;
  value: number;
  /** Makes it a meter. The Table leaves this out, as its tiles hold the meters. */
  max?: number;
  caption?: string;
};

/** A pool's figure, between buttons that change it by one. */
export const PoolStepper = memo(function PoolStepper({
  characterId,
  quantity,
  value,
  max,
  caption,
}: Props): ReactElement {
  const label = QUANTITY_NAMES[quantity];
  const reading = (
    <>
      <b style={tint(quantity)} data-long={figure(value).length > 3 || undefined}>
        {figure(value)}
      </b>{' '}
      {caption ?? SHORT_NAMES[quantity]}
    </>
  );
  return (
    <StepButtons label={label} onStep={(by) => dispatch(characterId, { type: 'adjustPool', quantity, by })}>
      {max === undefined ? (
        <p className={styles.pool} aria-live="polite" aria-atomic="true">
          {reading}
        </p>
      ) : (
        <Meter label={label} value={value} max={max} className={styles.pool}>
          {reading}
        </Meter>
      )}
    </StepButtons>
  );
});
