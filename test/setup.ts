import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { SYSTEM_RULES } from '~/rules/systems';
import { useStore } from '~/store/store';

await Promise.all(Object.values(SYSTEM_RULES).map((rules) => rules.load()));

fc.configureGlobal({ seed: 20270102, numRuns: 100 });

function freeze(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

// Rules run on the very characters that pages show, so one that changes its input must fail its test.
useStore.subscribe(({ characters }) => characters.forEach(freeze));
