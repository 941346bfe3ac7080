import { Link } from '@tanstack/react-router';
import { partition } from 'es-toolkit';
import { Archive, Backpack } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { carriedWeight, type Item } from '~/rules/common/body/gear';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { dispatch } from '~/store/dispatch';
import { Button, buttonClass } from '~/ui/Button';
import { PickGroup } from './PickList';
import styles from './PickList.module.css';
import { useSearch } from './useSearch';
import { usePickedId } from './useSelection';

type RowProps = { characterId: string; item: Item; picked: boolean; onPick: (id: string) => void };

const ItemRow = memo(function ItemRow({ characterId, item, picked, onPick }: RowProps): ReactElement {
  const { id, name, quantity, uses, notes } = item;
  const weight = carriedWeight([{ ...item, carried: true }]);
  const details = [
    uses && `${uses.left} of ${uses.most} uses left`,
    weight > 0 && `${weight} lb`,
    notes.slice(0, 60),
  ];
  const field = uses ? 'uses' : 'quantity';
  return (
    <div className={styles.item}>
      <button type="button" className={styles.row} aria-pressed={picked} onClick={() => onPick(id)}>
        <b>
          {name} {quantity !== 1 && `× ${quantity} `}
        </b>
        <small>{dotted(details)}</small>
      </button>
      {(uses || quantity !== 1) && (
        <Button
          aria-label={`Use ${name}`}
          disabled={(uses?.left ?? quantity) === 0}
          onClick={() => dispatch(characterId, { type: 'adjustItem', id, field, delta: -1 })}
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
  const [carried, left] = partition(found, (item) => item.carried);
  const { weight, words } = rulesOf(character).load(character);
  const rows = (items: Item[]): ReactElement[] =>
    items.map((item) => (
      <ItemRow
        key={item.id}
        characterId={character.id}
        item={item}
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
