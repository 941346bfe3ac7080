import type { Character } from './character';
import type { GameEvent, Readings } from './common/report';
import { settle as settleD20 } from './d20/settle';
import * as d20 from './d20/status';
import { headline as d20Headline } from './d20/words';
import { settle as settleGurps } from './gurps/settle';
import * as gurps from './gurps/status';
import { headline as gurpsHeadline } from './gurps/words';

export function readings(character: Character): Readings {
  switch (character.system) {
    case 'd20':
      return d20.readings(character);
    case 'gurps':
      return gurps.readings(character);
  }
}

export function conditions(character: Character): string[] {
  switch (character.system) {
    case 'd20':
      return d20.conditions(character);
    case 'gurps':
      return gurps.conditions(character);
  }
}

export function headline(character: Character): string {
  switch (character.system) {
    case 'd20':
      return d20Headline(character);
    case 'gurps':
      return gurpsHeadline(character);
  }
}

type Settled<C> = { character: C; events: GameEvent[] };

/** Brings play into line after an edit of the sheet or the rulings. Both are of one system. */
export function settle<C extends Character>(before: C, after: C): Settled<C>;
export function settle(before: Character, after: Character): Settled<Character> {
  switch (after.system) {
    case 'd20':
      return settleD20(before as typeof after, after);
    case 'gurps':
      return settleGurps(before as typeof after, after);
  }
}
