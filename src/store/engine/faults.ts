import { Refusal } from '~/rules/common/refusal';
import { Cleared, causeOf, Outdated } from '~/storage/connection';
import { showAlert, useStore } from '~/store/store';

const BLOCKED = 'This browser is blocking storage. Allow site data for Mindkeep, or leave private browsing.';
const LOST = 'The connection to storage was lost. Try again, and reload if it keeps happening.';

const ADVICE: Record<string, string> = {
  QuotaExceededError: 'This device is out of storage space. Free some, then try again.',
  SecurityError: BLOCKED,
  MissingAPIError: BLOCKED,
  InvalidStateError: LOST,
  DatabaseClosedError: LOST,
  UnknownError: LOST,
  AbortError: LOST,
  Cleared:
    'The browser has cleared Mindkeep’s storage. Save a copy of what this page still holds, then reload and import it.',
  Outdated: 'A newer version of Mindkeep has opened your data. Update this tab to carry on.',
};

/** What went wrong and what to do about it, in players' words where the cause is a known one. */
export function describeFault(error: unknown): string {
  const cause = causeOf(error);
  return cause instanceof Error ? (ADVICE[cause.name] ?? cause.message) : String(cause);
}

export function reportFailedRead(error: unknown): void {
  // What the page shows is then saved nowhere.
  if (error instanceof Cleared) {
    reportFailedWrite(error);
    return;
  }
  const text = `Mindkeep could not read its storage, so this page may be behind. ${describeFault(error)}`;
  useStore.setState({ alert: { text, fault: true } });
}

export function reportFailedWrite(error: unknown): void {
  if (error instanceof Refusal) showAlert(error.message);
  else
    useStore.setState({
      save: 'failed',
      outdated: error instanceof Outdated,
      alert: { text: `Not saved. ${describeFault(error)}`, fault: true },
    });
}
