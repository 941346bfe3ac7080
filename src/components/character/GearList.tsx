import { Link } from '@tanstack/react-router';
import { partition } from 'es-toolkit';
import { Archive, Backpack } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { carriedItems, type Item, type Wielded, weightOf } from '~/rules/common/body/gear';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button, buttonClass } from '~/ui/Button';
import { PickGroup } from './PickList';
import styles from './PickList.module.css';
import { useSearch } from './useSearch';
import { usePickedId } from './useSelection';

type RowProps = {
  characterId: string;
  item: Item;
  /** What it is in, or empty. */
  container: string;
  /** It is worn, wielded or filled, and so the last one is not used up. */
  lasting: boolean;
  picked: boolean;
  onPick: (id: string) => void;
};

const ItemRow = memo(function ItemRow({
  characterId,
  item,
  container,
  lasting,
  picked,
  onPick,
}: RowProps): ReactElement {
  const { id, name, quantity, uses, notes } = item;
  const weight = weightOf([item]);
  const details = [
    uses && `${uses.left} of ${uses.most} uses left`,
    item.stowed && 'Stowed',
    container && `in ${container}`,
    weight > 0 && `${weight} lb`,
    notes.slice(0, 60),
  ];
  return (
    <div className={styles.item}>
      <button type="button" className={styles.row} aria-pressed={picked} onClick={() => onPick(id)}>
        <b>
          {name} {quantity !== 1 && `× ${quantity} `}
        </b>
        <small>{dotted(details)}</small>
      </button>
      {(uses || quantity !== 1 || !lasting) && (
        <Button
          aria-label={`Use ${name}`}
          disabled={(uses?.left ?? quantity) === 0}
          onClick={() => dispatch(characterId, { type: 'useItem', id })}
        >
          Use
        </Button>
      )}
    </div>
  );
});

export function GearList({ character }: { character: Character }): ReactElement {
  const [pickedId, pickId] = usePickedId(character, 'item');
  const [found, search] = useSearch(character.id, 'Find an item', character.sheet.gear);
  const { gear, attacks } = character.sheet;
  const onPerson = new Set(carriedItems(gear));
  const [carried, left] = partition(found, (item) => onPerson.has(item));
  const names = new Map(gear.map(({ id, name }) => [id, name]));
  const lasting = new Set([
    ...gear.map((item) => item.containerId),
    ...attacks.map((attack: Wielded) => attack.itemId),
  ]);
  const { weight, words } = rulesOf(character).load(character);
  const rows = (items: Item[]): ReactElement[] =>
    items.map((item) => (
      <ItemRow
        key={item.id}
        characterId={character.id}
        item={item}
        container={names.get(item.containerId ?? '') ?? ''}
        lasting={lasting.has(item.id) || !!item.changes?.length}
        picked={item.id === pickedId}
        onPick={pickId}
      />
    ));
  return (
    <>
      <p>
        <b>Carrying {weight} lb</b> <span className="muted">{words && `· ${words}`}</span>
      </p>
      {search}
      {carried.length > 0 && (
        <PickGroup title="Carried" Icon={Backpack}>
          {rows(carried)}
        </PickGroup>
      )}
      {left.length > 0 && (
        <PickGroup title="Not carried" Icon={Archive}>
          {rows(left)}
        </PickGroup>
      )}
      <Link to="/characters/$id/sheet" params={{ id: character.id }} className={buttonClass()}>
        Add gear on the sheet
      </Link>
    </>
  );
}
