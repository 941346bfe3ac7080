import { sortBy, uniqBy } from 'es-toolkit';
import type { Roller } from '~/rules/common/dice/dice';
import {
  type Device,
  type Face,
  type Incoming,
  type Instruction,
  isOnDevice,
  type Request,
  slotOf,
} from '~/schema/link';
import { received } from './inbox';

/** How many done requests each end remembers, and so how far back the GM's Undo reaches. */
export const REQUESTS_REMEMBERED = 300;

/** An instruction counts as followed only once the character's play state shows it, so no view counts it twice or not at all. */
function isFollowed({ serial, slot }: Instruction, key: string, inbox: readonly Incoming[]): boolean {
  const applied = received(inbox, key, `play-${slot}`)?.applied ?? received(inbox, key, 'progress')?.applied;
  return serial <= (applied ?? 0);
}

/**
 * Brings a device's outbox into line with the GM's requests. A new row is to be done, and one that has gone is to
 * be taken back, so Undo, Redo and withdrawing need no code of their own. `forgotten` rows are done and too old.
 */
export function instruct(
  device: Device,
  all: readonly Request[],
  inbox: readonly Incoming[],
): { device: Device; forgotten: string[] } {
  const requests = sortBy(
    all.filter(({ characterId }) => isOnDevice(characterId, device.key)),
    ['order'],
  ).map(({ id, characterId, order: _, ...rest }) => ({ ...rest, requestId: id, slot: slotOf(characterId) }));
  const idsOf = (rows: readonly { requestId: string }[]): Set<string> =>
    new Set(rows.map(({ requestId }) => requestId));
  const unfollowed = device.outbox.filter((instruction) => !isFollowed(instruction, device.key, inbox));
  const [wanted, known, waiting] = [idsOf(requests), idsOf(device.asked), idsOf(unfollowed)];

  const takeBacks = device.asked
    .filter(({ requestId }) => !wanted.has(requestId))
    .map((asked) => ({ ...asked, command: null, faces: [] }))
    .reverse();
  // A withdrawn request that comes back goes ahead of the later ones that still wait, so those are asked again.
  const first = requests.findIndex(({ requestId }) => !known.has(requestId));
  const asks = requests
    .slice(first < 0 ? requests.length : first)
    .filter(({ requestId }) => !known.has(requestId) || waiting.has(requestId));
  const added = [...takeBacks, ...asks].map((rest, i) => ({ ...rest, serial: device.serial + i + 1 }));
  // Only the last word on a request matters, so one that is withdrawn in time never touches the character.
  const outbox = uniqBy([...unfollowed, ...added].reverse(), ({ requestId }) => requestId).reverse();

  const asked = requests.map(({ requestId, slot, title }) => ({ requestId, slot, title }));
  const old = outbox.length === 0 ? asked.splice(0, asked.length - REQUESTS_REMEMBERED) : [];
  return {
    device: { ...device, serial: device.serial + added.length, outbox, asked },
    forgotten: old.map(({ requestId }) => requestId),
  };
}

/** Throws the GM's dice again, for as long as the same dice are asked for. */
export function replaying(faces: readonly Face[], otherwise: Roller): Roller {
  let next = 0;
  return (sides) => {
    const [thrown, face = 0] = faces[next++] ?? [];
    return thrown === sides && face >= 1 && face <= sides ? face : otherwise(sides);
  };
}
