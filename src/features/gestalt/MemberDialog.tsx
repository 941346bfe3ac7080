import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { LinkModifiers } from '~/components/gurps/LinkModifiers';
import { Ledger } from '~/components/report/Ledger';
import { figure } from '~/rules/common/words';
import { reviseMember, setContact } from '~/rules/gurps/gestalt/arrange';
import type { GestaltGroup, Seat } from '~/rules/gurps/gestalt/group';
import { leave } from '~/rules/gurps/gestalt/link-up';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { planLinkUp } from '~/rules/gurps/gestalt/plan';
import { changeGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { Button, buttonClass } from '~/ui/Button';
import { tint } from '~/ui/classes';
import { Dialog } from '~/ui/Dialog';
import { Choice } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { rolledView } from './member-views';

const CONTACTS = [
  ['touch', 'In touch'],
  ['mental', 'Distant'],
] as const;

type ContactProps = { seat: Seat; onChange: (kind: 'touch' | 'mental') => unknown };

export const ContactChoice = ({ seat, onChange }: ContactProps): ReactElement => (
  <Choice<'touch' | 'mental'>
    label="Links from"
    hideLabel
    value={seat.distant ? 'mental' : 'touch'}
    options={CONTACTS}
    onChange={onChange}
  />
);

type Member = { group: GestaltGroup; seat: Seat };

function BeforeRoll({ group, seat }: Member): ReactElement {
  const part = planLinkUp(group).parts.find((one) => one.seat === seat);
  return (
    <>
      {group.seats.length > 1 && (
        <ContactChoice
          seat={seat}
          onChange={(kind) =>
            reviseGestalt(group, `moving ${seat.name}`, (gestalt) => setContact(gestalt, seat.id, kind))
          }
        />
      )}
      {part?.refusal && <Notice>{part.refusal}</Notice>}
      {seat.psi.familiarity && <p>Gestalt Familiarity skips the roll.</p>}
      {part?.level && (
        <>
          <Ledger parts={part.level.parts} base total={['Roll against', figure(part.level.total)]} />
          <Row compact>
            <LinkModifiers
              character={seat.character}
              value={seat.modifiers}
              onChange={(modifiers) =>
                reviseGestalt(group, 'modifier', (gestalt) => reviseMember(gestalt, seat.id, { modifiers }))
              }
            />
          </Row>
        </>
      )}
    </>
  );
}

function AfterRoll({ group, seat }: Member): ReactElement {
  const { badge, colour, detail } = rolledView(seat, membershipOf(group));
  return (
    <p>
      <b style={tint(colour)}>{badge}</b> · {detail}
    </p>
  );
}

type Props = Member & { onEdit: () => void; onClose: () => void };

export function MemberDialog({ group, seat, onEdit, onClose }: Props): ReactElement {
  const { id, name, character, psi } = seat;
  const onLeave = (): void => {
    onClose();
    changeGestalt(group, group.linked ? `${name} leaving` : `removing ${name}`, (stored) =>
      leave(stored, id),
    );
  };
  return (
    <Dialog
      title={name}
      onClose={onClose}
      footer={
        <>
          <Button look="danger" onClick={onLeave}>
            {group.linked ? 'Leave the gestalt' : 'Remove member'}
          </Button>
          {character ? (
            <Link to="/characters/$id" params={{ id: character.id }} className={buttonClass()}>
              Open character
            </Link>
          ) : (
            <Button onClick={onEdit}>Edit guest</Button>
          )}
        </>
      }
    >
      <p className="muted small">{psi.powers.join(' · ') || 'No powers'}</p>
      {group.linked ? <AfterRoll group={group} seat={seat} /> : <BeforeRoll group={group} seat={seat} />}
    </Dialog>
  );
}
