import { type ConversionConfig, type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { FORMAT } from '~/rules/common/character';
import { fileSchema } from './schema';

const CONFIG: ConversionConfig = {
  // JSON Schema cannot say that ids are unique or that references resolve, and JSON's numbers are all finite.
  ignoreActions: ['check', 'finite'],
  // The converter has no form for a record whose keys come from a list.
  overrideSchema: ({ valibotSchema }) => {
    if (valibotSchema.type !== 'record') return undefined;
    const { key, value } = valibotSchema as v.RecordSchema<
      v.GenericSchema<string>,
      v.GenericSchema,
      undefined
    >;
    const { properties = {} } = toJsonSchema(v.object({ key, value }), CONFIG);
    return { type: 'object', propertyNames: properties.key, additionalProperties: properties.value };
  },
};

export const jsonSchema = (): JsonSchema => ({
  title: `Mindkeep file, format ${FORMAT}`,
  ...toJsonSchema(fileSchema(), CONFIG),
});
