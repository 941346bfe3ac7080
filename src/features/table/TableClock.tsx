import { memo, type ReactElement } from 'react';
import { ClockBar } from '~/components/ClockBar';
import type { Clock } from '~/components/clock';
import type { Character } from '~/rules/character';
import { groupWarning } from '~/rules/mishaps';

const OFFERS = ['meditate', 'rest'] as const;

type Props = Pick<Clock, 'onPass'> & { characters: Character[] };

export const TableClock = memo(function TableClock({ characters, onPass }: Props): ReactElement {
  return <ClockBar offers={OFFERS} warning={(span) => groupWarning(characters, span)} onPass={onPass} />;
});
