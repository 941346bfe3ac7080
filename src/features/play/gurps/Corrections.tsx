import type { ReactElement } from 'react';
import { CripplingCheck } from '~/components/gurps/CripplingCheck';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { isCrippled } from '~/rules/gurps/status';
import { dispatch } from '~/store/dispatch';
import { Switch } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { CorrectionDialog } from '../CorrectionDialog';

export function Corrections({
  character,
  onClose,
}: {
  character: GurpsCharacter;
  onClose: () => void;
}): ReactElement {
  return (
    <CorrectionDialog character={character} onClose={onClose}>
      <CripplingCheck character={character} />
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
    </CorrectionDialog>
  );
}
