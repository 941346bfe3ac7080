import type { ReactElement } from 'react';
import { QUANTITY_NAMES, type Quantity, SHORT_NAMES } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import { tint } from '~/ui/classes';
import { Bar } from '~/ui/Gauge';
import { Meter } from '~/ui/Meter';

type Props = { quantity: Quantity; value: number; max: number; bar?: boolean };

export const SmallMeter = ({ quantity, value, max, bar }: Props): ReactElement => (
  <Meter label={QUANTITY_NAMES[quantity]} value={value} max={max}>
    {bar && <Bar bands={[{ value, colour: quantity }]} limit={max} />}
    <b style={quantity === 'threshold' ? undefined : tint(quantity)}>{figure(value)}</b>{' '}
    {SHORT_NAMES[quantity]}
  </Meter>
);
