import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { id, name } from '~/rules/common/fields';

export const Gestalt = v.object({ format: v.literal(FORMAT), id, name });
export type Gestalt = v.InferOutput<typeof Gestalt>;
