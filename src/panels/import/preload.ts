import { ImportDialog } from './ImportHost';
import { preloadReview } from './Review';

export const preloadReaders = (): Promise<unknown> =>
  Promise.all([ImportDialog.preload(), preloadReview('gcs'), import('~/formats/gcs/read')]);
