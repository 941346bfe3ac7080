import type { ReactElement } from 'react';
import { StateRow } from '~/components/meters/StateRow';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';

/** The powers being maintained or kept up, with what each does. */
export function HeldPowers({ character }: { character: Character }): ReactElement[] {
  const effects = rulesOf(character).effects(character);
  return screensOf(character)
    .held(character)
    .map(({ id, name, details }) => (
      <StateRow
        key={id}
        name={name}
        colour="strain"
        details={[effects.find(({ power }) => power === name)?.does, ...details]}
      >
        <Button
          aria-label={`Release ${name}`}
          onClick={() => dispatch(character.id, { type: 'release', id })}
        >
          Release
        </Button>
      </StateRow>
    ));
}
