import { Link } from '@tanstack/react-router';
import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { emblemOf } from '~/components/identity/Emblem';
import type { PowerGroup } from '~/components/system-screens';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { buttonClass } from '~/ui/Button';
import { PickGroup, PowerRow } from './PickList';
import { usePickedId } from './useSelection';

type GroupProps = { group: PowerGroup; pickedId: string | undefined; onPick: (id: string) => void };

/** The lines are worked out afresh after every tap, and seldom differ. */
const Group = memo(function Group({
  group: { name, title, powers },
  pickedId,
  onPick,
}: GroupProps): ReactElement {
  return (
    <PickGroup title={title} {...emblemOf(name)}>
      {powers.map((power) => (
        <PowerRow key={power.id} {...power} picked={power.id === pickedId} onPick={onPick} />
      ))}
    </PickGroup>
  );
}, isEqual);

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
  return groups.map((group) => <Group key={group.id} group={group} pickedId={pickedId} onPick={pickId} />);
}
