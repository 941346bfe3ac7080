import type { ReactElement } from 'react';
import { Modifiers, type Pinner } from '~/components/action/Modifiers';
import type { RollName } from '~/rules/common/rolls/modifiers';
import type { AttemptRequest } from '~/rules/gurps/psi/attempt';
import type { Payment } from '~/rules/gurps/psi/cost';
import { Chip } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Notice } from '~/ui/Layout';

type Props = {
  character: Pinner;
  rolls: readonly Option<RollName>[];
  request: AttemptRequest;
  choose: (choices: Pick<AttemptRequest, 'repeated' | 'modifiers'>) => void;
};

/** The choices that a use and a Jam share, for a Row. */
export const AttemptChips = ({ character, rolls, request, choose }: Props): ReactElement => (
  <>
    <Chip on={!!request.repeated} onClick={() => choose({ repeated: !request.repeated })}>
      Repeat
    </Chip>
    <Modifiers
      character={character}
      rolls={rolls}
      value={request.modifiers ?? []}
      onChange={(modifiers) => choose({ modifiers })}
    />
  </>
);

/** Why an attempt cannot be made, or else what paying for it would do. */
export function AttemptNotice({
  plan,
}: {
  plan: { refusal: string | null; payment: Payment };
}): ReactElement | null {
  if (plan.refusal) return <Notice tone="info">{plan.refusal}</Notice>;
  return plan.payment.warning ? <Notice tone="danger">{plan.payment.warning}</Notice> : null;
}
