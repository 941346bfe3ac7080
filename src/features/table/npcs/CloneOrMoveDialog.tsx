import type { ReactElement } from 'react';
import { useFinish } from '~/components/action/useFinish';
import { ROLE_OPTIONS } from '~/components/editors/editor';
import { type Character, nameOf } from '~/rules/character';
import { edit } from '~/store/actions/edit';
import { setGroup } from '~/store/actions/groups';
import { setBinned } from '~/store/actions/roster';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice } from '~/ui/Field';
import { GroupSelect } from '../groups/GroupSelect';
import { CopyButtons } from './CopyButtons';

type Props = { character: Character; onClose: () => void; onDone: () => void };

/** Clones a character, changes their role or group, or bins them. `onDone` goes back to the table. */
export function CloneOrMoveDialog({ character, onClose, onDone }: Props): ReactElement {
  const { id, role, groupId } = character;
  const name = nameOf(character);
  const finish = useFinish(onDone);
  return (
    <Dialog title="Clone or move" onClose={onClose}>
      <CopyButtons character={character} onDone={onDone} />
      <Choice
        label="Played as"
        value={role}
        options={ROLE_OPTIONS}
        onChange={(role) =>
          edit(character, role === 'pc' ? 'Made a PC' : 'Made an NPC', (c) => Object.assign(c, { role }))
        }
      />
      <GroupSelect none="No group" value={groupId} onChange={(to) => setGroup([id], to)} />
      <Button look="danger" onClick={() => finish(() => setBinned(id, name, true))}>
        Delete to the bin
      </Button>
    </Dialog>
  );
}
