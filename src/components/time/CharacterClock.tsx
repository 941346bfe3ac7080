import { type ReactElement, useCallback } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import type { Span } from '~/rules/common/time/time';
import { missesDay, spanWarning } from '~/rules/span-warning';
import { dispatch } from '~/store/dispatch';
import { ClockBar } from './ClockBar';

/** The buttons that pass time for one character. */
export function CharacterClock({ character }: { character: Character }): ReactElement {
  const { id } = character;
  return (
    <ClockBar
      offers={screensOf(character).activities}
      warning={(span) => spanWarning(character, span)}
      missesDay={(span) => missesDay(character, span)}
      onPass={useCallback((span: Span) => dispatch(id, { type: 'passTime', span }), [id])}
    />
  );
}
