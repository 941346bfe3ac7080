import type { Character } from './character';
import type { Aftermath } from './common/report';
import { settle as settleD20 } from './d20/settle';
import { settle as settleGurps } from './gurps/settle';

/** Brings play into line after an edit of the sheet or the rulings. Both are of one system. */
export function settle<C extends Character>(before: C, after: C): Aftermath<C>;
export function settle(before: Character, after: Character): Aftermath<Character> {
  switch (after.system) {
    case 'd20':
      return settleD20(before as typeof after, after);
    case 'gurps':
      return settleGurps(before as typeof after, after);
  }
}
