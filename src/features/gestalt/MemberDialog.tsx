import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { setContact } from '~/rules/gurps/gestalt/arrange';
import { canArrange, type GestaltGroup, type Participant } from '~/rules/gurps/gestalt/group';
import { leave } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import { changeGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { Button, buttonClass } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import { Choice } from '~/ui/Field';
import { Notice } from '~/ui/Layout';
import { rolledView } from './member-views';
import { PartLevel } from './PartLevel';

const CONTACTS = [
  ['touch', 'In touch'],
  ['mental', 'Distant'],
] as const;

type Member = { group: GestaltGroup; member: Participant };

function BeforeRoll({ group, member }: Member): ReactElement {
  const { id, name, distant, invited, psi } = member;
  const part = invited ? undefined : planLinkUp(group).parts.find((one) => one.member === member);
  return (
    <>
      {group.participants.length > 1 && canArrange(group) && (
        <Choice<'touch' | 'mental'>
          label="Links from"
          hideLabel
          value={distant ? 'mental' : 'touch'}
          options={CONTACTS}
          onChange={(kind) =>
            reviseGestalt(group, `moving ${name}`, (gestalt) => setContact(gestalt, id, kind))
          }
        />
      )}
      {part?.refusal && <Notice>{part.refusal}</Notice>}
      {psi.familiarity && <p>Gestalt Familiarity skips the roll.</p>}
      {part && <PartLevel group={group} part={part} />}
    </>
  );
}

function AfterRoll({ group, member }: Member): ReactElement {
  const { badge, colour, detail } = rolledView(member, membershipOf(group));
  return (
    <p>
      <b style={tint(colour)}>{badge}</b> · {detail}
    </p>
  );
}

/** What taking them out is called, where this device may. The host cannot go, and dissolves it instead. */
function wayOut({ group: { hostId, runsHere, formed }, member: { id, here, roll } }: Member): string | false {
  if (!here) return runsHere && !roll && 'Go on without them';
  return id !== hostId && (formed || hostId ? 'Leave the gestalt' : 'Remove member');
}

type Props = Member & { onEdit: () => void; onClose: () => void };

export function MemberDialog({ group, member, onEdit, onClose }: Props): ReactElement {
  const { id, name, character, guest, psi, invited } = member;
  const out = wayOut({ group, member });
  const onLeave = (): void => {
    onClose();
    changeGestalt(group, group.formed ? `${name} leaving` : `removing ${name}`, (latest) =>
      leave(latest, id),
    );
  };
  return (
    <Dialog
      title={name}
      onClose={onClose}
      footer={
        <>
          {out && (
            <Button look="danger" onClick={onLeave}>
              {out}
            </Button>
          )}
          {character && (
            <Link to="/characters/$id" params={{ id: character.id }} className={buttonClass()}>
              Open character
            </Link>
          )}
          {guest && <Button onClick={onEdit}>Edit guest</Button>}
        </>
      }
    >
      <p className="muted small">
        {invited ? 'They have not answered yet.' : psi.powers.join(' · ') || 'No powers'}
      </p>
      {group.hostId && !invited && (
        <p className="muted">{psi.abilities.map((one) => `${one.name} ${one.level}`).join(' · ')}</p>
      )}
      {group.formed ? (
        <AfterRoll group={group} member={member} />
      ) : (
        <BeforeRoll group={group} member={member} />
      )}
    </Dialog>
  );
}
