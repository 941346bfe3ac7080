import type { ReactElement } from 'react';
import { readings } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';
import { tint } from '~/ui/classes';

/** How the character will stand when the sitting is over. */
export function Afterwards({ character }: { character: D20Character }): ReactElement {
  const { drain, strain } = readings(character);
  return (
    <p>
      <span className="muted">Leaves </span>
      <b style={tint('drain')}>Drain {drain}</b>, <b style={tint('strain')}>Strain {strain}</b>
      <span className="muted">, {character.play.meditation.today} min today</span>
    </p>
  );
}
