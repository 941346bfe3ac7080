import { ArrowUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import { figure } from '~/rules/common/words';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { awardPoints } from '~/rules/gurps/sheet/ledger';
import { pointsWords } from '~/rules/gurps/sheet/words';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Stepper } from '~/ui/Stepper';
import type { Revise } from '../revise';

type Props = { budget: number; unspent: number; revise: Revise<GurpsSheet> };

export function AwardPoints({ budget, unspent, revise }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const [points, setPoints] = useState(3);
  const title = `Award ${pointsWords(points)}`;
  async function award(): Promise<void> {
    if (await revise(title, (sheet) => awardPoints(sheet, points))) setOpen(false);
  }
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ArrowUp size={16} /> Award points
      </Button>
      {open && (
        <Dialog title="Award points" onClose={() => setOpen(false)} action={{ label: title, onClick: award }}>
          <Stepper
            layout="tile"
            label="Points earned"
            autoFocus
            min={1}
            max={LIMITS.score}
            value={points}
            onChange={setPoints}
          />
          <p>
            That makes {figure(budget + points)} points in all, with <b>{figure(unspent + points)} unspent</b>
            . Spend them by raising anything on the sheet.
          </p>
        </Dialog>
      )}
    </>
  );
}
