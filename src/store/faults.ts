import { Refusal } from '~/rules/common/refusal';
import { showAlert, useStore } from './store';

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function reportFailedRead(error: unknown): void {
  showAlert(`Mindkeep could not read its storage, so this page may be behind. ${causeOf(error)}`);
}

export function reportFailedWrite(error: unknown): void {
  if (error instanceof Refusal) {
    showAlert(error.message);
  } else {
    useStore.setState({
      save: 'failed',
      alert: { text: `Not saved, and nothing was changed. ${causeOf(error)}` },
    });
  }
}
