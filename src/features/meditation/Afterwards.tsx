import type { ReactElement } from 'react';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { readings } from '~/rules/d20/status';
import { tint } from '~/ui/classes';

/** How the character will stand when the sitting is over. */
export function Afterwards({ character }: { character: D20Character }): ReactElement {
  const { drain, strain } = readings(character);
  return (
    <p>
      <span className="muted">Leaves </span>
      <b style={tint('drain')}>Drain {drain}</b>, <b style={tint('strain')}>Strain {strain}</b>
      <span className="muted">
        {' '}
        and {character.play.meditation.today} of {DAILY_MINUTES} minutes done.
      </span>
    </p>
  );
}
