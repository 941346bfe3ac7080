type Timer = { run: () => void; ms: number; due: number };

const timers = new Map<number, Timer>();
let lastId = 0;
let stopBeat: (() => void) | undefined;

function runDue(): void {
  const now = performance.now();
  for (const timer of timers.values()) {
    if (timer.due > now) continue;
    timer.due = now + timer.ms;
    timer.run();
  }
  if (timers.size > 0) return;
  stopBeat?.();
  stopBeat = undefined;
}

/** The page keeps a beat of its own too, for when the worker's script cannot be fetched. */
function startBeat(): () => void {
  const own = setInterval(runDue, 1_000);
  const worker = 'Worker' in globalThis ? new Worker(new URL('./beat.worker.ts', import.meta.url)) : null;
  worker?.addEventListener('message', runDue);
  return () => {
    clearInterval(own);
    worker?.terminate();
  };
}

/** `setInterval` and `clearInterval`, good to a second, that keep their pace in a hidden tab. */
export const steadyTimer = {
  set(run: () => void, ms: number): number {
    stopBeat ??= startBeat();
    timers.set(++lastId, { run, ms, due: performance.now() + ms });
    return lastId;
  },
  clear: (id: number): void => void timers.delete(id),
};
