import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { useStore } from '~/store/store';

fc.configureGlobal({ seed: 20270102, numRuns: 100 });

function freeze(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

// Rules run on the very characters that pages show, so one that changes its input must fail its test.
useStore.subscribe(({ characters }) => characters.forEach(freeze));
