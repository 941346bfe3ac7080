import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import type { Rejudged } from '~/components/report/Result';
import { Result } from '~/components/report/Result';
import type { Character } from '~/rules/character';
import { nameOf } from '~/rules/common/character';
import { offersOf } from '~/rules/common/report';
import { figure } from '~/rules/common/words';
import { landResult } from '~/store/actions/landings';
import { useList } from '~/store/hooks';
import { useTableTargets } from '~/store/link/party';
import { Button } from '~/ui/Button';
import { AimDialog } from './AimDialog';
import { LandingForm } from './ApplyForm';
import { SentAim } from './SentAim';
import type { Aim } from './useAim';
import type { LandingLine } from './useLandings';
import { isPending, useLandings } from './useLandings';
import { useLastAction } from './useLastAction';
import { useOthers } from './useOthers';

/** How a result reads against targets other than the one that it was judged against. Undefined if it still stands. */
function rejudged(lines: LandingLine[]): Omit<Rejudged, 'serial'> | undefined {
  const differs = ({ request: { offer }, plan }: LandingLine): boolean =>
    offer.judged !== undefined && !!plan.judged && plan.judged.total !== offer.judged;
  const isShared =
    lines.length > 1 &&
    lines.some(({ request: { offer } }) => offer.judged !== undefined && offer.swing === undefined);
  if (!isShared && !lines.some(differs)) return undefined;
  const { target, plan } = lines[0] as LandingLine;
  if (lines.length > 1 || !plan.judged)
    return { verdict: 'Judged again', tone: 'plain', against: 'each target' };
  const { verdict, label, total } = plan.judged;
  return {
    verdict,
    tone: plan.reaches ? 'success' : 'failure',
    against: `${nameOf(target)}’s ${label} ${figure(total)}`,
  };
}

type Props = Omit<ComponentProps<typeof Result>, 'characterId' | 'rejudged'> & {
  character: Character;
  /** The name of the power or roll that the panel is open at. */
  cause: string;
  aim: Aim<Character>;
  /** Between the result and its Apply. */
  children?: ReactNode;
};

/** The last result and, if it came of `cause`, what it offers to whomever is aimed at now. */
export function AimedResult({ character, cause, aim, children, ...result }: Props): ReactElement {
  // Read ahead of the first result, so that the offer to choose a target comes in the same frame.
  useList('cards');
  const { action, landed } = useLastAction(character);
  const offers = action && !landed && (action.offer?.cause ?? action.title) === cause ? offersOf(action) : [];
  const { targets, subject, choice } = aim;
  const { tableIds = [], swingIds } = choice;
  const lines = useLandings({ keptAs: `${character.id} ${action?.serial}`, offers, targets, swingIds });
  const again = rejudged(lines);
  const isWaiting =
    again || lines.length > 1 || lines.some((line) => isPending(line) || line.plan.situations.length > 0);
  return (
    <>
      <Result
        characterId={character.id}
        about={cause}
        rejudged={again && action && { ...again, serial: action.serial }}
        {...result}
      />
      {children}
      {action && offers.length > 0 && (
        <>
          {tableIds.length > 0 && <SentAim action={action} subject={subject} tableIds={tableIds} />}
          {action.tone !== 'failure' && (
            <ChooseWhom character={character} aim={aim} cause={cause} heals={!!offers[0]?.healing} />
          )}
        </>
      )}
      {isWaiting && (
        <LandingForm
          cause={cause}
          lines={lines}
          targets={targets}
          onApply={(landings) => landResult(character.id, cause, landings, `${cause} on ${subject}`)}
        />
      )}
    </>
  );
}

/** For a result that has no target yet, where there is anyone to choose. */
function ChooseWhom({
  character,
  aim,
  cause,
  heals,
}: Pick<Props, 'character' | 'aim' | 'cause'> & { heals: boolean }): ReactElement {
  const others = useOthers(character).length + useTableTargets(character.id).length;
  const [aiming, setAiming] = useState(false);
  return (
    <>
      {!aim.subject && (others > 0 || heals) && (
        <Button onClick={() => setAiming(true)}>Choose whom {cause} lands on</Button>
      )}
      {aiming && <AimDialog self={character} aim={aim} onClose={() => setAiming(false)} />}
    </>
  );
}
