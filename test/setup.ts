import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { beforeEach } from 'vitest';
import { useStore } from '~/store/store';
import { DICE, seedDice } from './dice';

fc.configureGlobal({ seed: 20270102, numRuns: 100 });
beforeEach(() => seedDice(DICE));

function freeze(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

// Rules run on the very characters that pages show, so one that changes its input must fail its test.
useStore.subscribe(({ characters }) => characters.forEach(freeze));
