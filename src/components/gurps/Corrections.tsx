import type { ReactElement } from 'react';
import { STATE_NAMES, STATES } from '~/rules/gurps/play/adjust';
import { isCrippled } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { dispatch } from '~/store/dispatch';
import { Switch } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { CripplingCheck } from './CripplingCheck';

export function Corrections({ character }: { character: GurpsCharacter }): ReactElement {
  return (
    <>
      <CripplingCheck character={character} />
      {STATES.map((state) => (
        <Switch
          key={state}
          label={STATE_NAMES[state]}
          on={!!character.play[state]}
          onChange={(on) => dispatch(character.id, { type: 'setState', state, on })}
        />
      ))}
      {character.sheet.abilities.length > 0 && <Overline>Crippled</Overline>}
      {character.sheet.abilities.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          on={isCrippled(character, id)}
          onChange={(on) =>
            dispatch(
              character.id,
              on
                ? { type: 'cripple', abilityId: id, seconds: null }
                : { type: 'restoreAbility', abilityId: id },
            )
          }
        />
      ))}
    </>
  );
}
