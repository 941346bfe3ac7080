import { reportFailedWrite } from '~/store/engine/faults';
import { showAlert } from '~/store/store';

/** Runs an action whose input is checked first, and shows its refusal if there is one. */
export function unlessAlerted<T>(action: () => T): T | undefined {
  showAlert(null);
  try {
    return action();
  } catch (error) {
    reportFailedWrite(error);
    return undefined;
  }
}
