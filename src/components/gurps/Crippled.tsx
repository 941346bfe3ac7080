import type { ReactElement } from 'react';
import { StateRow } from '~/components/meters/StateRow';
import { clockFace } from '~/rules/common/time/time';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet/numbers';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { DialogButton } from '~/ui/DialogButton';
import { CrippledFor } from './CrippledFor';

/** A row for each crippled ability. */
export function Crippled({ character }: { character: GurpsCharacter }): ReactElement {
  return (
    <>
      {character.play.crippled.map(({ abilityId, until }) => {
        const ability = abilityById(character.sheet, abilityId);
        return (
          <StateRow
            key={abilityId}
            name={ability.name}
            colour="danger"
            details={[until === null ? 'Crippled' : `Crippled until ${clockFace(until)}`]}
          >
            <DialogButton
              aria-label={`Set time for ${ability.name}`}
              dialog={(close) => <CrippledFor character={character} ability={ability} onClose={close} />}
            >
              Set time
            </DialogButton>
            <Button
              aria-label={`Restore ${ability.name}`}
              onClick={() => dispatch(character.id, { type: 'restoreAbility', abilityId })}
            >
              Restore
            </Button>
          </StateRow>
        );
      })}
    </>
  );
}
