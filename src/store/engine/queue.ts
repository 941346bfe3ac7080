let last: Promise<unknown> = Promise.resolve();

/** Runs this tab's reads and writes in order, so that an older read never lands on a newer write. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = last.then(job);
  last = result.catch(() => {});
  return result;
}
