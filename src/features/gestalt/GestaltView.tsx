import { Link } from '@tanstack/react-router';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Page, PageHead } from '~/components/page/Page';
import { counted } from '~/rules/common/words';
import { arrange } from '~/rules/gurps/gestalt/arrange';
import { canArrange, type GestaltGroup } from '~/rules/gurps/gestalt/group';
import { reviseGestalt } from '~/store/gestalt/gestalts';
import { Button, buttonClass, IconButton } from '~/ui/Button';
import { Card, Notice } from '~/ui/Layout';
import { Formed } from './Formed';
import styles from './Gestalt.module.css';
import { GestaltDock } from './GestaltDock';
import { GestaltsDialog } from './GestaltsDialog';
import { GuestDialog } from './GuestDialog';
import { headingOf } from './heading';
import { InviteButton } from './InviteDialog';
import { MemberDialog } from './MemberDialog';
import { MembersDialog } from './MembersDialog';
import { Planning } from './Planning';
import { ShapeChips } from './ShapeChips';

const Empty = (): ReactElement => (
  <Card className={styles.empty}>
    <h2>Join minds</h2>
    <p className="muted">
      GURPS psis who share a power can link up, by touch or telepathy, to use an ability at a higher level.
      Add members from the characters stored here, and guests for those whose sheets are elsewhere.
    </p>
    <Link to="/rules" search={{ topic: 'gestalts' }} className={buttonClass()}>
      Read the rule
    </Link>
  </Card>
);

/** `across` is the other gestalts across tablets that this device can open. */
type Props = { group: GestaltGroup; across: GestaltGroup[]; ready: boolean };

/** One gestalt, whether its members are all on this device or each on their own. */
export function GestaltView({ group, across, ready }: Props): ReactElement {
  const { participants, formed, hostId } = group;
  const absent = hostId ? 0 : group.whole.members.length - participants.length;
  const [dialog, setDialog] = useState<'members' | 'guest' | 'gestalts' | null>(null);
  const [openId, open] = useState<string | null>(null);
  const [drawing, setDrawing] = useState(false);
  if (drawing && !canArrange(group)) setDrawing(false);
  const member = participants.find(({ id }) => id === openId);
  // An undo can take away the member whose dialog is open, and a redo must not open it again.
  if (openId && !member) {
    open(null);
    setDialog(null);
  }
  const onClose = (): void => setDialog(null);

  const enough = participants.length >= 2;
  const head = (
    <PageHead
      {...headingOf(group)}
      actions={
        canArrange(group) && (
          <>
            {enough ? (
              <ShapeChips
                shape={group.gestalt.shape}
                drawing={drawing}
                onDrawing={setDrawing}
                onShape={(shape) => reviseGestalt(group, `the ${shape}`, (stored) => arrange(stored, shape))}
              />
            ) : (
              !hostId && <InviteButton />
            )}
            {!hostId && (
              <>
                <Button look={enough ? 'quiet' : 'primary'} onClick={() => setDialog('members')}>
                  Add member
                </Button>
                <Button look={enough ? 'quiet' : 'plain'} onClick={() => setDialog('guest')}>
                  Add guest
                </Button>
              </>
            )}
          </>
        )
      }
      tools={
        <IconButton
          label={hostId ? 'Other gestalts' : 'Name, delete or switch gestalt'}
          look="quiet"
          onClick={() => setDialog('gestalts')}
        >
          <Ellipsis size={20} />
        </IconButton>
      }
    />
  );
  return (
    <Page fill head={head} dock={<GestaltDock group={group} />}>
      {ready && absent > 0 && (
        <Notice tone="info">
          {counted(absent, 'member has', 'members have')} been deleted, and so left.
          {group.away.length > 0 && ' Anyone taken out of the bin gets their place back.'}
        </Notice>
      )}
      {participants.length === 0 ? (
        ready && <Empty />
      ) : formed ? (
        <Formed group={group} onOpen={open} />
      ) : (
        <Planning group={group} drawing={drawing} onOpen={open} />
      )}
      {dialog === 'members' && <MembersDialog group={group} onClose={onClose} />}
      {dialog === 'gestalts' && <GestaltsDialog group={group} across={across} onClose={onClose} />}
      {dialog === 'guest' && <GuestDialog group={group} member={member} onClose={onClose} />}
      {member && (
        <MemberDialog
          group={group}
          member={member}
          onEdit={() => setDialog('guest')}
          onClose={() => open(null)}
        />
      )}
    </Page>
  );
}
