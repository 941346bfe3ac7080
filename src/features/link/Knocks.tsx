import type { ReactElement } from 'react';
import { received } from '~/link/inbox';
import { checkDigits } from '~/link/keys';
import type { GmLink } from '~/schema/link';
import { admitDevice, removeDevice } from '~/store/link/gm';
import { useLinkList } from '~/store/link/hooks';
import { Button } from '~/ui/Button';
import { Prompt } from './Prompt';
import { tabletName } from './tablet-name';

/** The devices that ask to join, for the GM to admit or not. */
export function Knocks({ link }: { link: GmLink }): ReactElement[] {
  const inbox = useLinkList('linkInbox');
  return link.devices.flatMap(({ key, status }) => {
    const names = received(inbox, key, 'hello');
    if (status !== 'asking' || !names) return [];
    const name = tabletName(link, inbox, key);
    const actions = (
      <>
        <Button aria-label={`Turn away ${name}`} onClick={() => removeDevice(key)}>
          Turn away
        </Button>
        <Button look="primary" aria-label={`Admit ${name}`} onClick={() => admitDevice(key)}>
          Admit
        </Button>
      </>
    );
    return (
      <Prompt key={key} actions={actions}>
        <b>{name}</b> would like to join.{' '}
        <span className="muted">
          {names.length > 0
            ? `Their tablet shows ${checkDigits(link, key)}.`
            : 'It shows that number, and has no character yet.'}
        </span>
      </Prompt>
    );
  });
}
