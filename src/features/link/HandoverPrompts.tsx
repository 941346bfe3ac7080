import type { ReactElement } from 'react';
import { admitted, deviceOf, received } from '~/link/inbox';
import { nameOf } from '~/rules/character';
import type { Device, GmLink } from '~/schema/link';
import { useLastCopies } from '~/store/link/copies';
import { removeDevice } from '~/store/link/gm';
import { handOver, openHandovers, withdrawHandover } from '~/store/link/handing-over';
import { useLinkList } from '~/store/link/hooks';
import { useParty } from '~/store/link/party';
import { Button } from '~/ui/Button';
import { PartingButton } from './PartingButton';
import { Prompt } from './Prompt';
import { tabletName } from './tablet-name';

/** Past this many, the rest are under Last copies. */
const MOST_OFFERED = 6;

/** A tablet that joins with nothing may be a player's who has lost theirs, or whose app has a new address. */
function HandBack({
  link,
  device,
  tablet,
}: {
  link: GmLink;
  device: Device;
  tablet: string;
}): ReactElement | null {
  const offered = new Set(link.devices.flatMap(openHandovers).map(({ characterId }) => characterId));
  const copies = useLastCopies().filter(({ id }) => !offered.has(id));
  const away = useParty().filter(({ live }) => !live);
  if (copies.length + away.length === 0) return null;
  async function takeOff(lost: { id: string; name: string }): Promise<void> {
    if (await removeDevice(deviceOf(link, lost.id)?.key ?? '')) await handOver(lost, device.key);
  }
  const actions = (
    <>
      {copies.slice(0, MOST_OFFERED).map(({ id, character }) => (
        <Button key={id} onClick={() => handOver({ id, name: character.name }, device.key)}>
          Hand back {nameOf(character)}
        </Button>
      ))}
      {away.map((lost) => (
        <PartingButton
          key={lost.id}
          label={`Hand back ${lost.name}`}
          look="plain"
          onPart={() => takeOff(lost)}
        >
          The tablet that has {lost.name} is away. It is removed from the table, and {tablet} is offered your
          last copy.
        </PartingButton>
      ))}
    </>
  );
  return (
    <Prompt tone="tells" actions={actions}>
      <b>{tablet}</b> has no character.
    </Prompt>
  );
}

/** For the GM: the characters that players have yet to accept, and those that an empty tablet could have back. */
export function HandoverPrompts({ link }: { link: GmLink }): ReactElement[] {
  const inbox = useLinkList('linkInbox');
  return admitted(link).flatMap((device) => {
    const [tablet, open] = [tabletName(link, inbox, device.key), openHandovers(device)];
    if (open.length === 0 && received(inbox, device.key, 'hello')?.length === 0)
      return <HandBack key={device.key} link={link} device={device} tablet={tablet} />;
    return open.map(({ id, characterId, name }) => (
      <Prompt
        key={id}
        tone="tells"
        actions={
          <Button
            look="quiet"
            aria-label={`Withdraw the offer of ${name}`}
            onClick={() => withdrawHandover(characterId)}
          >
            Withdraw
          </Button>
        }
      >
        <b>{name}</b> is offered to {tablet}, and stays yours until the player confirms.
      </Prompt>
    ));
  });
}
