import type { ReactElement } from 'react';
import { ledger, refundTalent, wastedTalent } from '~/rules/gurps/ledger';
import { TALENT_CAP } from '~/rules/gurps/sheet';
import { pointsWords } from '~/rules/gurps/sheet-words';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import type { PartProps } from './props';

/** The offer to move points that the cap makes worthless, with what accepting it would do. */
export function WastedTalent({ sheet, revise }: PartProps): ReactElement | null {
  const wasted = wastedTalent(sheet).total;
  if (wasted === 0) return null;
  const after = refundTalent(sheet);
  const freed = ledger(after).left - ledger(sheet).left;
  const gains = [
    after.aptitude > sheet.aptitude && `raises Psionic Aptitude to ${after.aptitude}`,
    freed > 0 && `frees ${pointsWords(freed)}${after.aptitude < TALENT_CAP ? ' toward more Aptitude' : ''}`,
  ];
  return (
    <Notice>
      <Row spread>
        <p>
          {pointsWords(wasted)} in Talent give nothing. Moving them {gains.filter(Boolean).join(' and ')}, and
          lowers no skill.
        </p>
        <Button onClick={() => revise('Move wasted Talent', refundTalent)}>Move wasted points</Button>
      </Row>
    </Notice>
  );
}
