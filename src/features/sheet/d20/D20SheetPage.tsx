import type { ReactElement } from 'react';
import type { D20Character } from '~/rules/d20/schema';
import { buildWarnings, threshold } from '~/rules/d20/sheet/numbers';
import { ranksLeft } from '~/rules/d20/sheet/revise';
import { GearList } from '../GearList';
import { useRevise } from '../revise';
import { SheetFrame } from '../SheetFrame';
import { Total } from '../Total';
import { Disciplines } from './Disciplines';
import { LevelUp } from './LevelUp';
import { Numbers } from './Numbers';
import { RollLists } from './RollLists';

export function D20SheetPage({ character }: { character: D20Character }): ReactElement {
  const { sheet } = character;
  const revise = useRevise(character);
  const left = ranksLeft(sheet);
  return (
    <SheetFrame
      character={character}
      warnings={buildWarnings(sheet)}
      advance={<LevelUp character={character} />}
      totals={
        <>
          <Total
            title="Threshold"
            caption="Threshold"
            colour="plain"
            sum={threshold(character)}
            topic="threshold"
          />
          <Total
            title="Ranks to spend"
            caption={left.total === 1 ? 'Rank to spend' : 'Ranks to spend'}
            colour={left.total < 0 ? 'warning' : left.total > 0 ? 'success' : 'plain'}
            sum={left}
            base
            topic="abilities-and-ranks"
          />
        </>
      }
      numbers={<Numbers sheet={sheet} revise={revise} />}
    >
      <Disciplines character={character} revise={revise} />
      <RollLists sheet={sheet} revise={revise} />
      <GearList system="d20" gear={sheet.gear} revise={revise} />
    </SheetFrame>
  );
}
