import 'fake-indexeddb/auto';
import fc from 'fast-check';

fc.configureGlobal({ seed: 20270102, numRuns: 100 });
