import type { ReactElement } from 'react';
import { refundTalent } from '~/rules/gurps/sheet/ledger';
import { refundOffer } from '~/rules/gurps/sheet/refund-offer';
import { Button } from '~/ui/Button';
import { Notice, Row } from '~/ui/Layout';
import type { PartProps } from './props';

/** The offer to move points that the cap makes worthless, with what accepting it would do. */
export function WastedTalent({ sheet, revise }: PartProps): ReactElement | null {
  const offer = refundOffer(sheet);
  if (offer === null) return null;
  return (
    <Notice>
      <Row spread>
        <p>{offer}</p>
        <Button onClick={() => revise('Move wasted Talent', refundTalent)}>Move wasted points</Button>
      </Row>
    </Notice>
  );
}
