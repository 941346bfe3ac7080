import type { Migration } from './migration';

export const libraryEntryFrom1: Migration = (entry) => entry;
