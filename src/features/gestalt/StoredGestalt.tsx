import { Link } from '@tanstack/react-router';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useGroup } from '~/components/gurps/useGroup';
import { Page, PageHead } from '~/components/page/Page';
import { counted } from '~/rules/common/words';
import { arrange } from '~/rules/gurps/gestalt/arrange';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { reviseGestalt } from '~/store/gestalt/gestalts';
import { Button, buttonClass, IconButton } from '~/ui/Button';
import { Card, Notice } from '~/ui/Layout';
import { storedControls } from './controls';
import styles from './Gestalt.module.css';
import { GestaltDock } from './GestaltDock';
import { GestaltsDialog } from './GestaltsDialog';
import { GuestDialog } from './GuestDialog';
import { headingOf } from './heading';
import { InviteButton } from './InviteDialog';
import { Linked } from './Linked';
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

/** A gestalt that is kept, and rolled, on this device. */
export function StoredGestalt({ gestalt }: { gestalt: Gestalt }): ReactElement {
  const { group, ready } = useGroup(gestalt);
  const { seats, linked, absent } = group;
  const [dialog, setDialog] = useState<'members' | 'guest' | 'gestalts' | null>(null);
  const [openId, open] = useState<string | null>(null);
  const [drawing, setDrawing] = useState(false);
  if (drawing && linked) setDrawing(false);
  const seat = seats.find(({ id }) => id === openId);
  // An undo can take away the member whose dialog is open, and a redo must not open it again.
  if (openId && !seat) {
    open(null);
    setDialog(null);
  }
  const onClose = (): void => setDialog(null);

  const enough = seats.length >= 2;
  const head = (
    <PageHead
      {...headingOf(group)}
      actions={
        !linked && (
          <>
            {enough ? (
              <ShapeChips
                shape={group.gestalt.shape}
                drawing={drawing}
                onDrawing={setDrawing}
                onShape={(shape) => reviseGestalt(group, `the ${shape}`, (stored) => arrange(stored, shape))}
              />
            ) : (
              <InviteButton />
            )}
            <Button look={enough ? 'quiet' : 'primary'} onClick={() => setDialog('members')}>
              Add member
            </Button>
            <Button look={enough ? 'quiet' : 'plain'} onClick={() => setDialog('guest')}>
              Add guest
            </Button>
          </>
        )
      }
      tools={
        <IconButton label="Name, delete or switch gestalt" look="quiet" onClick={() => setDialog('gestalts')}>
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
          {group.binned.length > 0 && ' Anyone taken out of the bin gets their place back.'}
        </Notice>
      )}
      {seats.length === 0 ? (
        ready && <Empty />
      ) : linked ? (
        <Linked group={group} controls={storedControls(group)} onOpen={open} />
      ) : (
        <Planning group={group} drawing={drawing} onOpen={open} />
      )}
      {dialog === 'members' && <MembersDialog group={group} onClose={onClose} />}
      {dialog === 'gestalts' && <GestaltsDialog group={group} onClose={onClose} />}
      {dialog === 'guest' && <GuestDialog group={group} seat={seat} onClose={onClose} />}
      {seat && (
        <MemberDialog
          group={group}
          seat={seat}
          onEdit={() => setDialog('guest')}
          onClose={() => open(null)}
        />
      )}
    </Page>
  );
}
