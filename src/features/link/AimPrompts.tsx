import type { ReactElement } from 'react';
import { namesOf } from '~/components/aim/useAim';
import { nameOf } from '~/rules/character';
import { rollSum } from '~/rules/common/rolls/roll-words';
import { planLanding } from '~/rules/landing';
import { type Aim, useAims } from '~/store/link/aims-held';
import { useParty } from '~/store/link/party';
import { applyAim, dismissAim } from '~/store/link/received-aims';
import { useCharacters } from '~/store/useCharacters';
import { Button } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Prompt } from './Prompt';

function Aimed({ aim }: { aim: Aim }): ReactElement {
  const { offer, roll, targetIds } = aim.body;
  const attacker = useParty().find(({ id }) => id === aim.from)?.name;
  const targets = useCharacters(targetIds);
  const plans = targets.map((target) => ({ target, ...planLanding(target, { offer }) }));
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
              targets.map(({ id }) => [id, { offer }]),
              `${offer.cause} on ${namesOf(targets)}`,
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
  useAims().flatMap((aim) => (aim.isSettled ? [] : <Aimed key={aim.id} aim={aim} />));
