import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { emblemOf } from '~/components/Emblem';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { buttonClass } from '~/ui/Button';
import { PickGroup, PowerRow } from './PickList';
import { usePickedId } from './useSelection';

export function PowerList({ character }: { character: Character }): ReactElement | ReactElement[] {
  const [pickedId, pickId] = usePickedId(character, 'power');
  const groups = screensOf(character).powerGroups(character);
  if (groups.length === 0) {
    return (
      <Link to="/characters/$id/sheet" params={{ id: character.id }} className={buttonClass()}>
        Add powers on the sheet
      </Link>
    );
  }
  return groups.map(({ id, name, title, powers }) => (
    <PickGroup key={id} title={title} {...emblemOf(name)}>
      {powers.map((power) => (
        <PowerRow key={power.id} {...power} picked={power.id === pickedId} onPick={pickId} />
      ))}
    </PickGroup>
  ));
}
