import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { FORMAT } from '~/rules/common/character';
import { fileSchema } from './schema';

/** JSON Schema cannot say that ids are unique or that references resolve, so those checks are left out. */
export const jsonSchema = (): JsonSchema => ({
  title: `Mindkeep file, format ${FORMAT}`,
  ...toJsonSchema(fileSchema(), { ignoreActions: ['check'] }),
});
