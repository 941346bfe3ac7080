import { type ReactElement, useMemo } from 'react';
import { buildWarnings, ledger, pointsLeft, pointsSpent } from '~/rules/gurps/ledger';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { useRevise } from '../revise';
import { SheetFrame } from '../SheetFrame';
import { Total } from '../Total';
import { AwardPoints } from './AwardPoints';
import { Numbers } from './Numbers';
import { OtherRows } from './OtherRows';
import { PointLedger } from './PointLedger';
import { Powers } from './Powers';
import { Skills } from './Skills';

export function GurpsSheetPage({ character }: { character: GurpsCharacter }): ReactElement {
  const { sheet } = character;
  const revise = useRevise(character);
  const points = useMemo(() => ledger(sheet), [sheet]);
  return (
    <SheetFrame
      character={character}
      warnings={buildWarnings(character)}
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
          <AwardPoints budget={sheet.budget} unspent={points.left} revise={revise} />
        </>
      }
      below={
        <>
          <OtherRows list="otherTraits" rows={sheet.otherTraits} revise={revise} />
          <OtherRows list="otherSkills" rows={sheet.otherSkills} revise={revise} />
        </>
      }
      numbers={<Numbers sheet={sheet} revise={revise} />}
    >
      <Powers sheet={sheet} revise={revise} />
      <Skills sheet={sheet} revise={revise} />
      <PointLedger sheet={sheet} points={points} revise={revise} />
    </SheetFrame>
  );
}
