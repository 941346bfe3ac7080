import { SAVE_AGAIN } from '~/formats/gcs/detect';

const TO_GCS =
  'Mindkeep reads GURPS characters from GCS only. Enter this one with New character, or rebuild it in GCS.';

/** Files that players try and that Mindkeep cannot read: how each is named, how it begins, and what to do. */
const FOREIGN: { name?: RegExp; start?: RegExp; advice: string }[] = [
  {
    start: /^<(character|template|advantage_list|skill_list)\b/,
    advice: `It is an XML file from an old GCS. ${SAVE_AGAIN}`,
  },
  {
    name: /\.(gca\d?|gdf)$/i,
    start: /^<gca/i,
    advice: `It is a file from GURPS Character Assistant (GCA). ${TO_GCS}`,
  },
  {
    start: /^[^{]+\{\s*"\w+"\s*:/,
    advice: 'It is JSON with other text in front. Delete everything before the first “{”.',
  },
  { start: /^<root\b/, advice: `It is a Fantasy Grounds XML file. ${TO_GCS}` },
  {
    name: /\.xml$/i,
    start: /^<[a-z]/i,
    advice: `It is XML, such as GCA and Fantasy Grounds write. ${TO_GCS}`,
  },
  {
    name: /\.(xls[xmb]?|ods|numbers)$/i,
    advice:
      'It is a spreadsheet workbook. Save the sheet as “CSV UTF-8”, or copy its cells into Paste powers.',
  },
  {
    name: /\.(docx?|odt|pages|pdf|rtf)$/i,
    advice: 'It is a document, not plain text. Copy its text into Paste powers.',
  },
  { name: /\.(zip|gz|7z)$/i, advice: 'It is an archive. Unpack it, and import the files inside.' },
  {
    name: /\.(png|jpe?g|webp|gif|heic)$/i,
    advice: 'It is a picture. To use it as a portrait, choose it on a character’s sheet.',
  },
];

/** Why a file that no reader took cannot be imported, where its name or its first words tell. */
export function foreignAdvice(fileName: string, text = ''): string | undefined {
  const opening = text.slice(0, 2_000).replace(/^(\s*<[?!][^>]*>)*\s*/, '');
  const known =
    FOREIGN.find(({ start }) => start?.test(opening)) ?? FOREIGN.find(({ name }) => name?.test(fileName));
  return known?.advice;
}
