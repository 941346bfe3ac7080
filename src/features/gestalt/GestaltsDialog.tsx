import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { NameField } from '~/components/identity/NameField';
import { counted } from '~/rules/common/words';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { gestaltName, hasRolled, USUAL_NAME } from '~/rules/gurps/gestalt/lineup';
import { namesOf } from '~/rules/gurps/gestalt/words';
import { newId } from '~/store/engine/random';
import { leaveField, typing } from '~/store/engine/typing';
import { deleteGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { useList } from '~/store/hooks';
import { Button, buttonClass } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { Overline } from '~/ui/Layout';
import { InviteButton } from './InviteDialog';

/** Names or deletes this lineup, and moves to another: a GM may run one for each side. */
export function GestaltsDialog({
  group,
  across,
  onClose,
}: {
  group: GestaltGroup;
  across: GestaltGroup[];
  onClose: () => void;
}): ReactElement {
  const { id, name } = group.gestalt;
  const all = useList('gestalts');
  const others = all.filter((other) => other.id !== id);
  const isStored = others.length < all.length;
  const navigate = useNavigate();
  const close = (): void => {
    leaveField();
    onClose();
  };
  const onDelete = async (): Promise<void> => {
    if (!(await deleteGestalt(group, 'deleting the gestalt'))) return;
    close();
    await navigate({ to: '/gestalt', replace: true });
  };
  return (
    <Dialog
      title="Gestalts"
      onClose={close}
      footer={
        <>
          {!group.hostId && (
            <Button look="danger" disabled={group.formed || !isStored} onClick={onDelete}>
              Delete this one
            </Button>
          )}
          <Button onClick={() => navigate({ to: '/gestalt', search: { id: newId() } })}>Start another</Button>
        </>
      }
    >
      {!group.hostId && (
        <NameField
          label="Name of this gestalt"
          placeholder={USUAL_NAME}
          value={name}
          onChange={(name) =>
            reviseGestalt(
              group,
              'naming the gestalt',
              (gestalt) => ({ ...gestalt, name }),
              typing(`${id} name`),
            )
          }
        />
      )}
      {group.formed && !group.hostId && <p className="muted small">Dissolve it before you delete it.</p>}
      <InviteButton />
      {others.length + across.length > 0 && <Overline>Others</Overline>}
      {across.map(({ gestalt, participants }) => (
        <Link key={gestalt.id} to="/gestalt" search={{ id: gestalt.id }} className={buttonClass()}>
          Open {namesOf(participants)} · across tablets
        </Link>
      ))}
      {others.map((other) => (
        <Link key={other.id} to="/gestalt" search={{ id: other.id }} className={buttonClass()}>
          Open {gestaltName(other)} · {counted(other.members.length, 'member')}
          {hasRolled(other) && ' · linked'}
        </Link>
      ))}
    </Dialog>
  );
}
