import { isObject, type JsonObject } from '~/formats/file/json';

export const SAVE_AGAIN = 'Open it in a newer GCS, save it, and import the saved file.';

export const isGcsXml = (text: string): boolean =>
  /^\s*(<\?xml[^>]*>\s*)?<(character|template|advantage_list|skill_list)\b/.test(text);

export const isGcs = (json: unknown): json is JsonObject =>
  isObject(json) &&
  /^\d+$/.test(String(json.version)) &&
  ((isObject(json.profile) && json.type === 'character') ||
    ['attributes', 'rows', 'traits', 'advantages', 'skills'].some((key) => Array.isArray(json[key])));
