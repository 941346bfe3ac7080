import type { Character } from '~/rules/character';
import type { Report } from '~/rules/common/report';
import type { JournalEntry } from '~/schema/rows';
import { useRecentEntries } from '~/store/hooks';

const isAction = ({ kind }: Report): boolean => kind === 'power' || kind === 'roll';

/**
 * The character's last power or roll since the clock moved, and whether its result has been applied.
 * It is read from the journal, so that undo and reload agree with it.
 */
export function useLastAction({ id, play }: Character): { action?: JournalEntry; landed: boolean } {
  const entries = useRecentEntries(id).filter((entry) => entry.clock === play.clock);
  const [last, before] = entries.filter(isAction);
  const action = last?.confirms ? before : last;
  return {
    action,
    landed: entries.some(({ kind, serial }) => kind === 'landed' && serial > (action?.serial ?? 0)),
  };
}
