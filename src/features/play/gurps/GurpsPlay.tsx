import type { ReactElement } from 'react';
import { ClockBar } from '~/components/ClockBar';
import { GurpsAbilities, usePickedAbility } from '~/components/gurps/GurpsAbilities';
import { UsePanel } from '~/components/gurps/UsePanel';
import { useAbilityUse } from '~/components/gurps/useAbilityUse';
import { PlayLayout } from '~/components/PlayLayout';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { spanWarning } from '~/rules/gurps/warnings';
import { dispatch } from '~/store/dispatch';
import { GurpsForecast } from './GurpsForecast';
import { GurpsMeters } from './GurpsMeters';

type Props = { character: GurpsCharacter };

export function GurpsPlay({ character }: Props): ReactElement {
  const { id, sheet } = character;
  const { shown: ability, picked, pick } = usePickedAbility(sheet);
  const using = useAbilityUse(character, ability);
  return (
    <PlayLayout
      characterId={id}
      meters={
        <GurpsMeters
          planned={character}
          ghost={picked && !using?.plan.refusal ? using?.plan.payment.from : undefined}
        />
      }
      forecast={<GurpsForecast character={character} />}
      powers={ability && <GurpsAbilities character={character} selected={ability.id} onSelect={pick} />}
      action={using && <UsePanel character={character} using={using} />}
      picked={picked}
      onDismiss={() => pick(null)}
    />
  );
}

export function GurpsClock({ character }: Props): ReactElement {
  return (
    <ClockBar
      offers={['rest']}
      warning={(span) => spanWarning(character, span)}
      onPass={(span) => dispatch(character.id, { type: 'passTime', span })}
    />
  );
}
