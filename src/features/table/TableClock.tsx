import { memo, type ReactElement } from 'react';
import { ClockBar } from '~/panels/ClockBar';
import type { Character } from '~/rules/character';
import type { Span } from '~/rules/common/time';
import { groupWarning } from '~/rules/mishaps';

const OFFERS = ['meditate', 'rest'] as const;

type Props = { characters: Character[]; onPass: (span: Span) => unknown };

export const TableClock = memo(function TableClock({ characters, onPass }: Props): ReactElement {
  return <ClockBar offers={OFFERS} warning={(span) => groupWarning(characters, span)} onPass={onPass} />;
});
