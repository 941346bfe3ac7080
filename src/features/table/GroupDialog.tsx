import { type FormEvent, Fragment, type ReactElement, useState } from 'react';
import { ApplyRulings } from '~/components/ApplyRulings';
import { RulingsEditor } from '~/components/RulingsEditor';
import { SYSTEM_NAMES } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import type { Group } from '~/schema/rows';
import { addGroup, deleteGroup, editGroup } from '~/store/groups';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option, TextField } from '~/ui/Field';
import { Overline, Row, Stack } from '~/ui/Layout';
import styles from './GroupDialog.module.css';
import { GroupSelect } from './GroupSelect';
import { Members } from './Members';

type Part = 'members' | 'rulings' | 'name';

const PARTS: Option<Part>[] = [
  ['members', 'Members'],
  ['rulings', 'Rulings'],
  ['name', 'Rename or delete'],
];

function GroupRulings({ group }: { group: Group }): ReactElement {
  return (
    <>
      <p className="muted">Quick NPCs start with these. Members keep their own until you apply them.</p>
      <ApplyRulings group={group} />
      {(['d20', 'gurps'] as const).map((system) => (
        <Fragment key={system}>
          <Overline>{SYSTEM_NAMES[system]}</Overline>
          <RulingsEditor
            system={system}
            value={group.rulings[system]}
            onChange={(changed, key) =>
              editGroup(group.id, 'group ruling', (all) => Object.assign(all.rulings[system], changed), key)
            }
          />
        </Fragment>
      ))}
    </>
  );
}

function GroupName({ group }: { group: Group }): ReactElement {
  return (
    <>
      <TextField
        label="Group name"
        value={group.name}
        maxLength={LIMITS.name}
        onChange={(name) => editGroup(group.id, 'group name', (all) => Object.assign(all, { name }), 'name')}
      />
      <Row>
        <Button look="danger" onClick={() => deleteGroup(group)}>
          Delete group
        </Button>
        <p className="muted">Its characters are kept.</p>
      </Row>
    </>
  );
}

function NewGroup({ onMade }: { onMade: (id: string) => void }): ReactElement {
  const [name, setName] = useState('');
  const make = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const id = await addGroup(name);
    if (id) onMade(id);
  };
  return (
    <form onSubmit={make}>
      <Row unbroken>
        <TextField
          label="New group’s name"
          hideLabel
          placeholder="New group’s name"
          value={name}
          maxLength={LIMITS.name}
          onChange={setName}
        />
        <Button type="submit" look="primary">
          Create group
        </Button>
      </Row>
    </form>
  );
}

type Props = { group: Group | undefined; onChoose: (id: string | null) => void; onClose: () => void };

/** Edits the group that the table shows. */
export function GroupDialog({ group, onChoose, onClose }: Props): ReactElement {
  const [part, setPart] = useState<Part>('members');
  const made = (id: string): void => {
    onChoose(id);
    setPart('members');
  };
  return (
    <Dialog title="Groups" wide={!!group} onClose={onClose}>
      <GroupSelect none="A new group" hideLabel value={group?.id ?? null} onChange={onChoose} />
      {group ? (
        <Stack key={group.id} className={styles.parts}>
          <Choice label="Show" hideLabel value={part} options={PARTS} onChange={setPart} />
          {part === 'members' && <Members group={group} />}
          {part === 'rulings' && <GroupRulings group={group} />}
          {part === 'name' && <GroupName group={group} />}
        </Stack>
      ) : (
        <NewGroup onMade={made} />
      )}
    </Dialog>
  );
}
