import { Fragment, type ReactElement, useState } from 'react';
import { ApplyRulings } from '~/components/rulings/ApplyRulings';
import { RulingsEditor } from '~/components/rulings/RulingsEditor';
import { SYSTEM_NAMES } from '~/rules/character';
import type { Group } from '~/schema/rows';
import { addGroup, deleteGroup, editGroupRulings, renameGroup } from '~/store/actions/groups';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Choice, type Option } from '~/ui/Field';
import { Overline, Row, Stack } from '~/ui/Layout';
import { NameForm } from '../NameForm';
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
              editGroupRulings(group.id, (rulings) => Object.assign(rulings[system], changed), key)
            }
          />
        </Fragment>
      ))}
    </>
  );
}

function RenameOrDelete({ group }: { group: Group }): ReactElement {
  return (
    <>
      <NameForm
        key={group.name}
        label="Group name"
        action="Rename"
        initial={group.name}
        onSubmit={(name) => renameGroup(group.id, name)}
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

type Props = { group: Group | undefined; onChoose: (id: string | null) => void; onClose: () => void };

/** Edits the group that the table shows. */
export function GroupDialog({ group, onChoose, onClose }: Props): ReactElement {
  const [part, setPart] = useState<Part>('members');
  const create = async (name: string): Promise<boolean> => {
    const id = await addGroup(name);
    if (!id) return false;
    onChoose(id);
    setPart('members');
    return true;
  };
  return (
    <Dialog title="Groups" wide={!!group} onClose={onClose}>
      <GroupSelect none="A new group" hideLabel value={group?.id ?? null} onChange={onChoose} />
      {group ? (
        <Stack key={group.id} className={styles.parts}>
          <Choice label="Show" hideLabel value={part} options={PARTS} onChange={setPart} />
          {part === 'members' && <Members group={group} />}
          {part === 'rulings' && <GroupRulings group={group} />}
          {part === 'name' && <RenameOrDelete group={group} />}
        </Stack>
      ) : (
        <NameForm label="New group’s name" action="Create group" onSubmit={create} />
      )}
    </Dialog>
  );
}
