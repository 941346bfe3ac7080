/** The cache that serves an open tab its own build's files after an update. The build config names it too. */
export const PREVIOUS_BUILD = 'mindkeep-previous-build';
