import { expect, test } from 'vitest';
import { readingOf } from '../files';
import { CSV } from '../powers/lists';

const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['Mira.json', '// From Sam\n{"app": "mindkeep",\n"text": "+1 Drain"}', 'JSON with other text in front'],
  [
    'Wren.gcs',
    '{"version":5,"attributes":[{"attr_id":"st","calc":{"value":null}}]}',
    'Its ST is not a number',
  ],
  ['Powers.xlsx', latin1('PK\x03\x04\xff\xfe'), 'It is a spreadsheet workbook'],
  ['Powers.csv', latin1(CSV), 'choose “CSV UTF-8”'],
  ['Powers.txt', Buffer.from(`\uFEFF${CSV}`, 'utf16le'), 'It is not UTF-8 text'],
  ['Wren.gca5', '<?xml version="1.0"?>\n<gca5><character/></gca5>', 'GURPS Character Assistant'],
  ['Wren.xml', '<?xml version="1.0"?>\n<root version="4"><character/></root>', 'Fantasy Grounds XML'],
  ['Zoë.xml', latin1('<root><name>Zoë</name></root>'), 'such as GCA and Fantasy Grounds'],
  [
    'Kit.gct',
    '{"version":5,"equipment":[{"description":"Rope"}]}',
    'a GCS library or template, but holds no psi',
  ],
])('%s is refused for its real cause', async (name, content, cause) => {
  await expect(readingOf(name, content)).rejects.toThrow(cause);
});

test('a list is read whatever it is called', async () => {
  expect((await readingOf('Powers.xls', CSV)).draft.listed).toHaveLength(3);
});
