import type { ReactElement } from 'react';
import type { D20Character } from '~/rules/d20/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { CorrectionDialog } from '../CorrectionDialog';

export function Corrections({
  character,
  onClose,
}: {
  character: D20Character;
  onClose: () => void;
}): ReactElement {
  return (
    <CorrectionDialog character={character} onClose={onClose}>
      {!character.play.passedOut && (
        <Button look="danger" onClick={() => dispatch(character.id, { type: 'passOut' })}>
          Pass out now
        </Button>
      )}
    </CorrectionDialog>
  );
}
