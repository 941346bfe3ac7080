import { Navigate, useLocation, useNavigate } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Page, PageHead } from '~/components/page/Page';
import { readInvitation } from '~/link/invitation';
import { unlessRefused } from '~/rules/common/refusal';
import { unlink } from '~/store/link/ends';
import { useLink } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { JoinDialog } from './JoinDialog';

/** Where an invitation's address leads: the Join dialog, and from there the Table. */
export function InvitationPage(): ReactElement {
  const text = useLocation({ select: ({ state }) => state.invitation });
  const navigate = useNavigate();
  const link = useLink();
  const close = (): unknown => navigate({ to: '/table', replace: true });
  const invitation = unlessRefused(() => readInvitation(text ?? ''));
  if (link && (!invitation || invitation.secret === link.secret)) return <Navigate to="/table" replace />;
  return (
    <Page head={<PageHead title="Table" />}>
      {link ? (
        <Dialog
          title="Join another table?"
          footer={<Button onClick={close}>Cancel</Button>}
          action={{
            label: link.role === 'gm' ? 'End link' : 'Leave the table',
            look: 'danger',
            onClick: unlink,
          }}
          onClose={close}
        >
          <p>
            {link.role === 'gm'
              ? 'This device runs a link of its own. Ending it unlinks all your players’ tablets.'
              : 'This device is still linked to an earlier table. Leave it first. Your characters stay here.'}
          </p>
        </Dialog>
      ) : (
        <JoinDialog opened={text} onClose={close} />
      )}
    </Page>
  );
}
