import { Link, useSearch } from '@tanstack/react-router';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useGroup } from '~/components/gurps/useGroup';
import { Page, PageHead } from '~/components/Page';
import { counted, listed, signed } from '~/rules/common/words';
import { type GestaltGroup, sharedPowers } from '~/rules/gurps/gestalt/group';
import {
  arrange,
  gestaltName,
  isLinked,
  newGestalt,
  type Shape,
  USUAL_NAME,
} from '~/rules/gurps/gestalt/lineup';
import { sizeModifier } from '~/rules/gurps/gestalt/part';
import type { Gestalt } from '~/rules/gurps/gestalt/schema';
import { spelled } from '~/rules/gurps/gestalt/words';
import { newId } from '~/store/chance';
import { reviseGestalt } from '~/store/gestalts';
import { useList } from '~/store/hooks';
import { Button, buttonClass, Chip, IconButton } from '~/ui/Button';
import { Card, Notice } from '~/ui/Layout';
import styles from './Gestalt.module.css';
import { GestaltDock } from './GestaltDock';
import { GestaltsDialog } from './GestaltsDialog';
import { GuestDialog } from './GuestDialog';
import { Linked } from './Linked';
import { MemberDialog } from './MemberDialog';
import { MembersDialog } from './MembersDialog';
import { Planning } from './Planning';

function titleOf({ gestalt, seats }: GestaltGroup): string {
  const name = gestaltName(gestalt);
  return name === USUAL_NAME && seats.length > 1 ? `${name} of ${spelled(seats.length)}` : name;
}

function subtitleOf({ seats, linked }: GestaltGroup): string {
  if (seats.length < 2) return 'Two or more psis who share a power';
  const powers = sharedPowers(seats);
  const shared = powers.length > 0 ? `All share ${listed(powers)}` : 'No power is shared';
  return linked ? shared : `${shared} · ${signed(sizeModifier(seats.length))} for size`;
}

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

function OneGestalt({ gestalt }: { gestalt: Gestalt }): ReactElement {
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

  const fixed = linked || seats.length < 2;
  const shape = (shape: Shape, label: string): ReactElement => (
    <Chip
      on={!drawing && group.gestalt.shape === shape}
      disabled={fixed}
      onClick={() => {
        setDrawing(false);
        reviseGestalt(group, `the ${shape}`, (stored) => arrange(stored, shape));
      }}
    >
      {label}
    </Chip>
  );
  const head = (
    <PageHead
      title={titleOf(group)}
      subtitle={subtitleOf(group)}
      actions={
        <div className={styles.tools} data-linked={linked}>
          {shape('line', 'Line')}
          {shape('circle', 'Circle')}
          <Chip on={drawing} disabled={fixed} onClick={() => setDrawing(!drawing)}>
            Draw links
          </Chip>
          <Button
            look={seats.length < 2 ? 'primary' : 'quiet'}
            disabled={linked}
            onClick={() => setDialog('members')}
          >
            Add member
          </Button>
          <Button
            look={seats.length < 2 ? 'plain' : 'quiet'}
            disabled={linked}
            onClick={() => setDialog('guest')}
          >
            Add guest
          </Button>
        </div>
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
        <Linked group={group} onOpen={open} />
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

/** Shows the gestalt in the address, or else one that is linked, or any; or a blank one, stored once it is changed. */
export function GestaltPage(): ReactElement {
  const { id: asked } = useSearch({ from: '/shell/gestalt' });
  const all = useList('gestalts');
  const [usual] = useState(() => (all.find(isLinked) ?? all[0])?.id ?? newId());
  const id = asked ?? (all.find((row) => row.id === usual) ?? all[0])?.id ?? usual;
  const blank = useMemo(() => newGestalt(id), [id]);
  return <OneGestalt key={id} gestalt={all.find((row) => row.id === id) ?? blank} />;
}
