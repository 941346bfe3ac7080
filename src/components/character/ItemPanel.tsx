import type { ReactElement } from 'react';
import { ActionPanel, Description } from '~/components/action/ActionPanel';
import type { Character } from '~/rules/character';
import type { Item } from '~/rules/common/body/gear';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Switch } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { StepButtons } from '~/ui/Stepper';

export function ItemPanel({ character, item }: { character: Character; item: Item }): ReactElement {
  const { id, uses } = item;
  const { weight, words } = rulesOf(character).load(character);
  const counter = (label: string, field: 'uses' | 'quantity', count: string): ReactElement => (
    <Row spread>
      {label}
      <StepButtons
        label={label}
        onStep={(delta) => dispatch(character.id, { type: 'adjustItem', id, field, delta })}
      >
        <b aria-live="polite">&ensp;{count}&ensp;</b>
      </StepButtons>
    </Row>
  );
  return (
    <ActionPanel title={item.name} caption={item.weight > 0 ? `${item.weight} lb each` : ''}>
      {counter('Quantity', 'quantity', `${item.quantity}`)}
      {uses && counter('Uses left', 'uses', `${uses.left} of ${uses.most}`)}
      <Switch
        label="Carried"
        hint={dotted([`${weight} lb in all`, words])}
        on={item.carried}
        onChange={(carried) => dispatch(character.id, { type: 'carryItem', id, carried })}
      />
      <Description text={item.notes} />
    </ActionPanel>
  );
}
