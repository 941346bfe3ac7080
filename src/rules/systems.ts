import type { Character } from './character';
import type { Readings } from './common/report';
import * as d20 from './d20/status';
import * as gurps from './gurps/status';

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
