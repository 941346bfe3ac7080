import { expect, test } from 'vitest';
import { isOwnEntry } from '~/rules/notes';
import { journalEntryFrom1 } from '~/schema/migrations/journal';

const migrated = (kind, title, text, tone) =>
  journalEntryFrom1({ kind, title, events: [{ clock: 0, text, tone }] });

test.each([
  ['Passed out, 1 over Threshold.', 'danger', 'passedOut'],
  ['Falls unconscious, which ends TK Grab.', 'danger', 'knockedOut'],
  ['TK Grab lapses: its upkeep cannot be paid.', 'danger', 'lapsed'],
  ['The extra effort fails.', 'failure', 'setback'],
  ['Strain added 6 Drain.', 'plain', 'info'],
])('a format 1 event "%s" gains its kind', (text, tone, kind) => {
  expect(migrated('time', '1 hour', text, tone).events).toEqual([{ clock: 0, text, tone, kind }]);
});

test("a format 1 note stays the player's own, whatever it says", () => {
  expect(isOwnEntry(migrated('note', 'Note', 'Passed out in the inn', 'plain'))).toBe(true);
  expect(isOwnEntry(migrated('note', 'Waive crippling check', 'Waived.', 'plain'))).toBe(false);
});
