import type { ReactElement } from 'react';
import { StateRow } from '~/components/StateRow';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';

/** The powers being maintained or kept up. */
export const Held = ({ character }: { character: Character }): ReactElement[] =>
  screensOf(character)
    .held(character)
    .map(({ id, name, details }) => (
      <StateRow key={id} name={name} colour="strain" details={details}>
        <Button
          aria-label={`Release ${name}`}
          onClick={() => dispatch(character.id, { type: 'release', id })}
        >
          Release
        </Button>
      </StateRow>
    ));
