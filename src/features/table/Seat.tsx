import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { UndoButtons } from '~/panels/UndoButtons';
import { type Character, nameOf } from '~/rules/character';
import { edit } from '~/store/edit';
import { setGroup } from '~/store/groups';
import { useHeld } from '~/store/hooks';
import { setBinned } from '~/store/roster';
import { isCharacter } from '~/store/store';
import { clone } from '~/store/table';
import { Button, buttonClass } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { D20Seat } from './D20Seat';
import { GroupSelect } from './GroupSelect';
import { GurpsSeat } from './GurpsSeat';

const CLONE_COUNTS = [1, 2, 3, 4, 5, 10];

const ROLES: Option<Character['role']>[] = [
  ['pc', 'PC'],
  ['npc', 'NPC'],
];

type CastProps = { character: Character; onClose: () => void; onDone: () => void };

function Casting({ character, onClose, onDone }: CastProps): ReactElement {
  const { id, role, groupId } = character;
  const name = nameOf(character);
  const finish = async (saving: Promise<unknown>): Promise<void> => {
    onDone();
    await saving;
  };
  return (
    <Dialog title={`Clone or move ${name}`} onClose={onClose}>
      <p className="muted small">Clones are numbered NPCs, just as this one is now.</p>
      <Row>
        {CLONE_COUNTS.map((count) => (
          <Button key={count} aria-label={`Clone ×${count}`} onClick={() => finish(clone(character, count))}>
            ×{count}
          </Button>
        ))}
      </Row>
      <Choice
        label="Played as"
        value={role}
        options={ROLES}
        onChange={(role) =>
          edit(character, role === 'pc' ? 'Made a PC' : 'Made an NPC', (c) => Object.assign(c, { role }))
        }
      />
      <GroupSelect none="No group" value={groupId} onChange={(to) => setGroup([id], to)} />
      <Button look="danger" onClick={() => finish(setBinned(id, name, true))}>
        Delete to the bin
      </Button>
    </Dialog>
  );
}

/** One character's pools and powers, over the table. */
export function Seat({ id, onClose }: { id: string; onClose: () => void }): ReactElement | null {
  const character = useHeld(id);
  const [casting, setCasting] = useState(false);
  if (!isCharacter(character)) return null;
  const footer = (
    <>
      <Link to="/characters/$id" params={{ id }} className={buttonClass()}>
        Own page
      </Link>
      <Button onClick={() => setCasting(true)}>Clone or move</Button>
      <UndoButtons />
    </>
  );
  return (
    <>
      <Dialog title={nameOf(character)} wide footer={footer} onClose={onClose}>
        {character.system === 'd20' ? <D20Seat character={character} /> : <GurpsSeat character={character} />}
      </Dialog>
      {casting && <Casting character={character} onClose={() => setCasting(false)} onDone={onClose} />}
    </>
  );
}
