import type { ReactElement } from 'react';
import { ClockBar } from '~/panels/ClockBar';
import { Vitals } from '~/panels/Vitals';
import { clockFace } from '~/rules/common/time';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { passTime } from '~/rules/gurps/time';
import { act } from '~/store/actions';

type Props = { character: GurpsCharacter };

export function GurpsPlay({ character }: Props): ReactElement {
  return <Vitals character={character} />;
}

export function GurpsClock({ character }: Props): ReactElement {
  return (
    <ClockBar
      face={clockFace(character.play.clock)}
      offers={['rest']}
      warning={() => null}
      onPass={(span) => act(character, (c) => passTime(c, span))}
    />
  );
}
