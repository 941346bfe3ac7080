import type { ReactElement } from 'react';
import { Prompt } from '~/components/link/Prompt';
import { nameOf } from '~/rules/character';
import { rollSum } from '~/rules/common/roll-words';
import { listed } from '~/rules/common/words';
import { planLanding } from '~/rules/landing';
import { type Aim, applyAim, dismissAim, useWaitingAims, withdrawAim } from '~/store/link/aims';
import { useParty } from '~/store/link/party';
import { useCharacters } from '~/store/useCharacters';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';

function Aimed({ aim }: { aim: Aim }): ReactElement {
  const { offer, roll, targetIds } = aim.body;
  const attacker = useParty().find(({ id }) => id === aim.from)?.name;
  const plans = useCharacters(targetIds).map((target) => ({ target, ...planLanding(target, { offer }) }));
  const hits = plans.filter(({ reaches }) => reaches);
  const [only] = hits.length === 1 ? hits : [];
  const actions = (
    <>
      <Button look="quiet" aria-label={`Dismiss ${offer.cause}`} onClick={() => dismissAim(aim)}>
        Dismiss
      </Button>
      {plans.length > 0 && (
        <Button
          look="primary"
          onClick={() =>
            applyAim(
              aim,
              plans.map(({ target }) => target.id),
            )
          }
        >
          {hits.length === 0 ? 'Apply the miss' : only?.damage ? `Apply ${only.damage.summary}` : 'Apply'}
        </Button>
      )}
    </>
  );
  return (
    <Prompt actions={actions}>
      <p>
        <b>
          {attacker}’s {offer.cause}
        </b>{' '}
        {roll && <span className="muted small">{rollSum(roll)}</span>}
      </p>
      {plans.map(({ target, reaches, summary, roll, consequences }) => (
        <p key={target.id}>
          {nameOf(target)}:{' '}
          <b style={tint(reaches ? 'success' : 'failure')}>
            {reaches && offer.hitsAc !== undefined && 'Hit, '}
            {summary}
          </b>
          {reaches && roll && `, unless ${roll.name} succeeds`}.{' '}
          <span style={tint('warning')}>{consequences.join(' ')}</span>
        </p>
      ))}
    </Prompt>
  );
}

/** For the GM: what players have aimed at others, judged against the targets' own numbers. */
export const AimsToApply = (): ReactElement[] =>
  useWaitingAims().map((aim) => <Aimed key={aim.id} aim={aim} />);

/** For a player: what the GM has yet to apply. */
export function AimsSent(): ReactElement | null {
  const aims = useWaitingAims();
  const last = aims.at(-1);
  if (!last) return null;
  const actions = (
    <Button look="quiet" onClick={() => withdrawAim(last)}>
      Withdraw {last.body.offer.cause}
    </Button>
  );
  return (
    <Prompt tone="tells" actions={actions}>
      Waiting for the GM to apply {listed(aims.map(({ body }) => body.offer.cause))}.
    </Prompt>
  );
}
