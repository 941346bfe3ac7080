import type { ReactElement } from 'react';
import { StateRow } from '~/components/meters/StateRow';
import type { D20Character } from '~/rules/d20/schema';

/** What the hit points alone do not show. */
export const Wounds = ({ character: { play } }: { character: D20Character }): ReactElement => (
  <>
    {play.temporaryHp > 0 && (
      <StateRow
        name={`${play.temporaryHp} temporary HP`}
        colour="success"
        details={['Lost before any others']}
      />
    )}
    {play.subdual > 0 && (
      <StateRow
        name={`${play.subdual} subdual damage`}
        colour="warning"
        details={['Knocks out if it passes current HP', 'heals by the hour']}
      />
    )}
  </>
);
