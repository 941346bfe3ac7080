import type { ReactElement } from 'react';
import { LandingForm, type OnApply } from '~/components/aim/ApplyForm';
import { namesOf } from '~/components/aim/useAim';
import { isPending, useLandings } from '~/components/aim/useLandings';
import { useMessageUntilNextStep } from '~/components/page/useMessageUntilNextStep';
import type { LandedResult } from '~/rules/common/commands';
import { rollSum } from '~/rules/common/rolls/roll-words';
import { figure } from '~/rules/common/words';
import { type Aim, useAims } from '~/store/link/aims-held';
import { useParty } from '~/store/link/party';
import { applyAim, dismissAim } from '~/store/link/received-aims';
import { useCharacters } from '~/store/useCharacters';
import { Button } from '~/ui/Button';
import { Prompt } from './Prompt';

/** "Ogre: Failed the save (Will save: 9 + 2 = 11), 5 damage." */
function outcomeOf({ target, verdict, rolls = [], landed }: LandedResult): string {
  const dice = rolls.map((roll) => ` (${roll.label}: ${rollSum(roll)})`).join('');
  return `${target}: ${verdict}${dice}${landed ? `, ${landed}` : ''}.`;
}

function Aimed({ aim, onOutcome }: { aim: Aim; onOutcome: (text: string) => void }): ReactElement {
  const { cause, offers, roll, targetIds } = aim.body;
  const attacker = useParty().find(({ id }) => id === aim.from)?.name;
  const targets = useCharacters(targetIds).filter(({ binnedAt }) => binnedAt === null);
  const lines = useLandings({ keptAs: aim.id, offers, targets });
  const apply: OnApply = async (landings) => {
    const results = await applyAim(aim, landings, `${cause} on ${namesOf(targets)}`);
    if (results) onOutcome(`${attacker}’s ${cause}. ${results.map(outcomeOf).join(' ')}`);
  };
  // The player is still waiting to hear of a miss.
  const isMiss = lines.length > 0 && !lines.some((line) => isPending(line) || line.answer.roll === null);
  const judged = lines.length === 1 && lines[0]?.plan.reaches && lines[0].plan.judged;
  const actions = (
    <>
      <Button look="quiet" aria-label={`Dismiss ${cause}`} onClick={() => dismissAim(aim)}>
        Dismiss
      </Button>
      {isMiss && (
        <Button
          look="primary"
          onClick={() => apply(lines.map(({ target, request }) => [target.id, request]))}
        >
          Apply the miss
        </Button>
      )}
    </>
  );
  const form = lines.length > 0 && (
    <LandingForm cause={cause} lines={lines} targets={targets} onApply={apply} />
  );
  return (
    <Prompt actions={actions} below={form}>
      <b>
        {attacker}’s {cause}
      </b>{' '}
      {roll && offers.length === 1 && <span className="muted small">{rollSum(roll)}</span>}
      {judged && ` · ${judged.verdict} against ${judged.label} ${figure(judged.total)}`}
      {lines.length === 0 && <p className="muted">Its target is no longer here.</p>}
    </Prompt>
  );
}

/** For the GM: what players have aimed at others, judged against the targets' own numbers, and how the last one came out. */
export function AimsToApply(): ReactElement {
  const aims = useAims();
  const [outcome, tell] = useMessageUntilNextStep();
  return (
    <>
      {outcome && (
        <Prompt tone="tells" actions={<Button onClick={() => tell('')}>OK</Button>}>
          <p role="status">{outcome}</p>
        </Prompt>
      )}
      {aims.map((aim) => !aim.isSettled && <Aimed key={aim.id} aim={aim} onOutcome={tell} />)}
    </>
  );
}
