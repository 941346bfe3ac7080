// A browser runs a hidden tab's own timers only once a minute. It does not slow a worker's.
setInterval(() => postMessage(null), 1_000);
