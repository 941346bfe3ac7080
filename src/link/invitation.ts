import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { refuse } from '~/rules/common/refusal';
import { PublicKey, Relay, Secret } from '~/schema/link';

const Invitation = v.object({ relay: Relay, secret: Secret, gmKey: PublicKey });
export type Invitation = v.InferOutput<typeof Invitation>;

/** Every release looks for this in what is pasted, so any two can tell which of them must update. */
const PREFIX = 'mindkeep:join?';
const LONGEST = 4_000;

/** A web address under `app`. All the rest is in the fragment, which the browser sends to no server. */
export function writeInvitation(
  { relay, secret, gmKey }: Invitation,
  app = location.origin + location.pathname,
): string {
  const fields = { format: `${FORMAT}`, ...relay, secret, key: gmKey };
  return `${app}#/${PREFIX}${new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== ''))}`;
}

/** Says which side must update, when the other device uses another format. */
export const formatMismatch = (theirs: number, other: string): string =>
  theirs > FORMAT
    ? `${other} has a newer Mindkeep. Update Mindkeep on this device.`
    : `${other} has an older Mindkeep, and must update it.`;

/** Finds the invitation in pasted text, which may have a chat message around it. */
export function readInvitation(text: string): Invitation {
  const query = text.length <= LONGEST ? text.split(PREFIX)[1]?.match(/^[\w%*+.=&-]*\w/)?.[0] : undefined;
  if (!query) refuse('That is not an invitation. The GM finds it under Link tablets, on the Table.');
  const fields = new URLSearchParams(query);
  const format = Number(fields.get('format'));
  if (format > 0 && format !== FORMAT) refuse(formatMismatch(format, 'The GM'));
  const result = v.safeParse(Invitation, {
    relay: { url: fields.get('url'), user: fields.get('user') ?? '', password: fields.get('password') ?? '' },
    secret: fields.get('secret'),
    gmKey: fields.get('key'),
  });
  return result.success && format === FORMAT
    ? result.output
    : refuse('This invitation is damaged or cut short. Scan or copy it again.');
}
