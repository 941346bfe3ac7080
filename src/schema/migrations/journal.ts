import type { EventKind } from '~/rules/common/events';
import type { Migration, OldRow } from './migration';

/** Format 1 events had no kind, so it is read once from what they say. */
const BY_WORDING: [RegExp, EventKind][] = [
  [/^Passed out/, 'passedOut'],
  [/^(Knocked out|Falls unconscious)/, 'knockedOut'],
  [/lapses: its upkeep cannot be paid\.$/, 'lapsed'],
  [/is crippled until/, 'crippled'],
  [/^(Comes round|No longer knocked out)/, 'cameRound'],
  [/^Is very tired/, 'weakened'],
  [/^Took \d+ subdual/, 'damaged'],
];

const BY_TONE: Record<string, EventKind> = {
  danger: 'criticalFailure',
  failure: 'setback',
  success: 'recovered',
};

const kindOf = ({ text, tone }: OldRow): EventKind =>
  BY_WORDING.find(([wording]) => wording.test(text))?.[1] ?? BY_TONE[tone] ?? 'info';

export const journalEntryFrom1: Migration = (entry) => {
  const written = entry.kind === 'note' && entry.title === 'Note';
  return {
    ...entry,
    sender: null,
    events: entry.events.map((event: OldRow) => ({ ...event, kind: written ? 'written' : kindOf(event) })),
  };
};
