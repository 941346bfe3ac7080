import type * as Exports from '~/platform/exports';
import { describeFault } from '~/store/faults';
import { showAlert } from '~/store/store';

/** Loads the code that writes files only when it is wanted. */
export const withExports = (work: (exports: typeof Exports) => Promise<void>): Promise<void> =>
  import('~/platform/exports')
    .then(work)
    .catch((error) => showAlert(`No file was written. ${describeFault(error)}`));
