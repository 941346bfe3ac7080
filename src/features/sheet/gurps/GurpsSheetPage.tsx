import { type ReactElement, useMemo } from 'react';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { buildWarnings, ledger, pointsLeft, pointsSpent } from '~/rules/gurps/sheet/ledger';
import { withDefencesMoved } from '~/rules/gurps/sheet/revise';
import { useRevise } from '../revise';
import { SheetFrame } from '../SheetFrame';
import { Total } from '../Total';
import { AwardPoints } from './AwardPoints';
import { Lists } from './Lists';
import { Movement } from './Movement';
import { Numbers } from './Numbers';
import { PointLedger } from './PointLedger';
import { Powers } from './Powers';
import { Skills } from './Skills';

export function GurpsSheetPage({ character }: { character: GurpsCharacter }): ReactElement {
  const { sheet } = character;
  const revise = useRevise(character, withDefencesMoved);
  const points = useMemo(() => ledger(sheet), [sheet]);
  return (
    <SheetFrame
      character={character}
      warnings={buildWarnings(character)}
      advance={<AwardPoints budget={sheet.budget} unspent={points.left} revise={revise} />}
      totals={
        <>
          <Total
            title="Points spent"
            caption={`of ${sheet.budget} points spent`}
            colour="plain"
            sum={pointsSpent(points)}
            base
            topic="character-points"
          />
          <Total
            title="Points unspent"
            caption="unspent"
            colour={points.left < 0 ? 'warning' : 'success'}
            sum={pointsLeft(sheet.budget, points)}
            base
            topic="character-points"
          />
        </>
      }
      numbers={
        <>
          <Numbers sheet={sheet} revise={revise} />
          <Movement sheet={sheet} revise={revise} />
          <PointLedger sheet={sheet} points={points} revise={revise} />
        </>
      }
    >
      <Powers character={character} revise={revise} />
      <Skills sheet={sheet} revise={revise} />
      <Lists sheet={sheet} revise={revise} />
    </SheetFrame>
  );
}
