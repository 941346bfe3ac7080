import { isObject, type JsonObject } from '~/formats/file/json';

export const SAVE_AGAIN = 'Open it in a newer GCS, save it, and import the saved file.';

const LISTS = [
  'attributes',
  'rows',
  'traits',
  'advantages',
  'skills',
  'spells',
  'equipment',
  'other_equipment',
  'notes',
];

export const isGcs = (json: unknown): json is JsonObject =>
  isObject(json) &&
  /^\d+$/.test(String(json.version)) &&
  ((isObject(json.profile) && json.type === 'character') || LISTS.some((key) => Array.isArray(json[key])));
