/** Called between slices of long work with the share that is done, so that a page can paint. */
export type OnProgress = (done: number) => void | Promise<void>;

export const ROWS_PER_SLICE = 500;
