import { type ReactElement, useCallback } from 'react';
import type { Character } from '~/rules/character';
import type { Span } from '~/rules/common/time';
import { spanWarning } from '~/rules/span-warning';
import { dispatch } from '~/store/dispatch';
import { ClockBar } from './ClockBar';
import { screensOf } from './systems';

/** The buttons that pass time for one character. */
export function CharacterClock({ character }: { character: Character }): ReactElement {
  const { id } = character;
  return (
    <ClockBar
      offers={screensOf(character).activities}
      warning={(span) => spanWarning(character, span)}
      onPass={useCallback((span: Span) => dispatch(id, { type: 'passTime', span }), [id])}
    />
  );
}
