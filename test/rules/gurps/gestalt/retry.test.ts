import { expect, test } from 'vitest';
import { tryAgain } from '~/rules/gurps/gestalt/link-up';
import { retryWords } from '~/rules/gurps/gestalt/plan';
import { FAILS, groupOf, linked, reread } from './groups';

test('trying again says what it would cost those who failed', () => {
  expect(retryWords(linked(groupOf('ABC')))).toContain('All would roll anew');
  const once = linked(groupOf('ABC'), { A: FAILS });
  expect(retryWords(once)).toContain('A would roll at −1 and pay 1 FP');
  const twice = linked(reread(once, tryAgain(once.gestalt)), { A: FAILS, B: FAILS });
  expect(retryWords(twice)).toContain('A and B would roll at −2 or −1');
});
