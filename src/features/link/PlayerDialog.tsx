import type { ReactElement } from 'react';
import { DeviceBadge } from '~/components/link/LinkBadge';
import { Party } from '~/components/link/Party';
import type { PlayerLink } from '~/schema/link';
import { Dialog } from '~/ui/Dialog';
import { Fold } from '~/ui/Fold';
import { Notice } from '~/ui/Layout';
import { LeaveButton } from './PartingButton';
import { useStatus } from './status';
import { WhatIsShared } from './WhatIsShared';

export function PlayerDialog({ link, onClose }: { link: PlayerLink; onClose: () => void }): ReactElement {
  const { trouble, isLive } = useStatus(link);
  return (
    <Dialog title="Your table" wide done footer={<LeaveButton />} onClose={onClose}>
      {trouble && <Notice>{trouble}</Notice>}
      <p>
        The GM’s device: <DeviceBadge peer={link.gmKey} />
        {!isLive && (
          <span className="muted">
            {' '}
            · It connects again by itself. If the GM has ended this link, leave the table.
          </span>
        )}
      </p>
      <Party />
      <Fold title="Who sees what">
        <WhatIsShared />
      </Fold>
    </Dialog>
  );
}
