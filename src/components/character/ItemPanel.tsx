import type { ReactElement } from 'react';
import { ActionPanel, Description } from '~/components/action/ActionPanel';
import type { Character } from '~/rules/character';
import { carriedItems, type Item, type Wielded, withContents } from '~/rules/common/body/gear';
import { changesLine } from '~/rules/common/effects/effect-words';
import { counted, dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Switch } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { StepButtons } from '~/ui/Stepper';

export function ItemPanel({ character, item }: { character: Character; item: Item }): ReactElement {
  const { id, uses } = item;
  const { gear, attacks } = character.sheet;
  const rules = rulesOf(character);
  const { weight, words } = rules.load(character);
  const carried = carriedItems(gear).includes(item);
  const inside = withContents(gear, id).size - 1;
  const gives = dotted([
    changesLine(item.changes ?? [], rules.changeOptions),
    ...attacks.map((attack: Wielded) => attack.itemId === id && attack.name),
  ]);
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
        hint={dotted([
          inside > 0 && `With the ${counted(inside, 'item')} in it`,
          `${weight} lb in all`,
          words,
        ])}
        on={carried}
        onChange={(on) => dispatch(character.id, { type: 'carryItem', id, carried: on })}
      />
      {carried && (gives || item.stowed) && (
        <Switch
          label="Worn or wielded"
          hint={gives}
          on={!item.stowed}
          onChange={(on) => dispatch(character.id, { type: 'stowItem', id, stowed: !on })}
        />
      )}
      <Description text={item.notes} />
    </ActionPanel>
  );
}
