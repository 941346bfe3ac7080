import { type ReactElement, useState } from 'react';
import { Button } from '~/ui/Button';
import { LeaveButton } from './PartingButton';
import { Prompt } from './Prompt';

/** An ended link leaves nothing on the relay, and neither does a restart, so only the GM can say which it was. */
export function MayHaveEnded(): ReactElement | false {
  const [isWaiting, setWaiting] = useState(false);
  const actions = (
    <>
      <Button look="quiet" onClick={() => setWaiting(true)}>
        Keep waiting
      </Button>
      <LeaveButton look="plain" />
    </>
  );
  return (
    !isWaiting && (
      <Prompt tone="warns" actions={actions}>
        <b>The GM may have ended this link,</b> or may not have opened Mindkeep yet. Ask them.
      </Prompt>
    )
  );
}
