import { sortBy } from 'es-toolkit';
import type { Roller } from '~/rules/common/dice/dice';
import { type Device, type Face, type Instruction, isOnDevice, type Request, slotOf } from '~/schema/link';

/** How many done requests each end remembers, and so how far back the GM's Undo reaches. */
export const REQUESTS_REMEMBERED = 300;

/**
 * Brings a device's outbox into line with the GM's requests. A new row is to be done, and one that has gone is to
 * be taken back, so Undo, Redo and withdrawing need no code of their own. `forgotten` rows are done and too old.
 */
export function instruct(
  device: Device,
  all: readonly Request[],
  applied: number,
): { device: Device; forgotten: string[] } {
  const requests = all.filter(({ characterId }) => isOnDevice(characterId, device.key));
  const wanted = new Set(requests.map(({ id }) => id));
  const known = new Set(device.asked.map(({ requestId }) => requestId));
  const takeBacks = device.asked
    .filter(({ requestId }) => !wanted.has(requestId))
    .map((asked) => ({ ...asked, command: null, faces: [] }))
    .reverse();
  const fresh = sortBy(
    requests.filter(({ id }) => !known.has(id)),
    ['order'],
  ).map(({ id, characterId, title, command, faces }) => ({
    requestId: id,
    slot: slotOf(characterId),
    title,
    command,
    faces,
  }));
  const added = [...takeBacks, ...fresh].map((rest, i) => ({ ...rest, serial: device.serial + i + 1 }));
  const outbox = [...device.outbox.filter(({ serial }) => serial > applied), ...added];
  const asked = [
    ...device.asked.filter(({ requestId }) => wanted.has(requestId)),
    ...fresh.map(({ requestId, slot, title }) => ({ requestId, slot, title })),
  ];
  const old = outbox.length === 0 ? asked.splice(0, asked.length - REQUESTS_REMEMBERED) : [];
  return {
    device: { ...device, serial: device.serial + added.length, outbox, asked },
    forgotten: old.map(({ requestId }) => requestId),
  };
}

/** Whether a request was withdrawn before this device saw it, so that it need never touch the character. */
export const isWithdrawn = ({ serial, requestId }: Instruction, all: readonly Instruction[]): boolean =>
  all.some((later) => later.serial > serial && later.requestId === requestId && later.command === null);

/** Throws the GM's dice again, for as long as the same dice are asked for. */
export function replaying(faces: readonly Face[], otherwise: Roller): Roller {
  let next = 0;
  return (sides) => {
    const [thrown, face = 0] = faces[next++] ?? [];
    return thrown === sides && face >= 1 && face <= sides ? face : otherwise(sides);
  };
}
