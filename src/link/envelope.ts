import * as v from 'valibot';
import { parseJson } from '~/formats/file/json';
import { FORMAT } from '~/rules/common/character';
import { unlessRefused } from '~/rules/common/refusal';

/** This much stays the same in every format, so that any two versions can tell which of them must update. */
const Envelope = v.object({ format: v.pipe(v.number(), v.integer()), body: v.unknown() });

export const writeEnvelope = (body: unknown): string => JSON.stringify({ format: FORMAT, body });

/** Reads a document as a file is read: limits first, then its schema. Null if it is malformed. */
export function readEnvelope(
  text: string,
  schema: v.GenericSchema,
): { body: unknown } | { otherFormat: number } | null {
  const envelope = unlessRefused(() => parseJson(text));
  if (!v.is(Envelope, envelope)) return null;
  if (envelope.format !== FORMAT) return { otherFormat: envelope.format };
  const result = v.safeParse(schema, envelope.body, { abortEarly: true });
  return result.success ? { body: result.output } : null;
}
