import type { ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { hide } from '~/store/actions/encounters';
import { Switch } from '~/ui/Field';

export function HiddenSwitch({ character, hidden }: { character: Character; hidden: boolean }): ReactElement {
  return (
    <Switch
      label="Hidden"
      hint="Takes turns as usual, but is not shown on the players’ tablets"
      on={hidden}
      onChange={(on) => hide(character, on)}
    />
  );
}
