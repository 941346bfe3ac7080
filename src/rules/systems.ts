import type { Character } from './character';
import type { Readings } from './common/report';
import * as d20 from './d20/status';
import { headline as d20Headline } from './d20/words';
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
