import type { ReactElement } from 'react';
import type { D20Character } from '~/rules/d20/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { TrackMeditation } from './TrackMeditation';

export const Corrections = ({ character }: { character: D20Character }): ReactElement => (
  <>
    <TrackMeditation character={character} />
    {!character.play.passedOut && (
      <Button look="danger" onClick={() => dispatch(character.id, { type: 'passOut' })}>
        Pass out now
      </Button>
    )}
  </>
);
