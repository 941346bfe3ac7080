import type { ChangeOption } from '~/rules/common/effects/effects';
import {
  ACTION_OPTIONS,
  ATTACK_OPTIONS,
  grouped,
  option,
  plainOption,
  ROLL_OPTIONS,
} from '~/rules/common/effects/options';
import { ABILITIES, SAVES } from '~/rules/d20/psi/power';
import { ABILITY_NAMES, SAVE_NAMES } from '~/rules/d20/sheet/words';

const ENERGY = { asks: 'Energy' };

export const CHANGE_OPTIONS: readonly ChangeOption[] = grouped({
  'Armour class': [
    option('AC', 'ac'),
    option('AC from armour', 'ac', 'armour'),
    option('AC from dodging', 'ac', 'dodge'),
    option('AC against melee', 'ac', 'melee'),
    option('AC against ranged', 'ac', 'ranged'),
    plainOption('no Dex bonus to AC', 'noDex'),
    plainOption('Dex 0 for AC', 'helpless'),
  ],
  Attacks: ATTACK_OPTIONS,
  Saves: [option('all saves', 'save'), ...SAVES.map((save) => option(SAVE_NAMES[save], 'save', save))],
  Rolls: [
    ...ROLL_OPTIONS,
    ...ABILITIES.map((key) => option(`${ABILITY_NAMES[key]} skills`, 'skills', key)),
    option('ability checks', 'scoreRolls'),
    ...ABILITIES.map((key) => option(`${ABILITY_NAMES[key]} checks`, 'scoreRolls', key)),
    option('saves against massive damage', 'due', 'massiveDamage'),
  ],
  Scores: [
    ...ABILITIES.map((key) => option(ABILITY_NAMES[key], 'score', key)),
    option('Threshold', 'threshold'),
  ],
  'Taking damage': [
    option('damage reduction', 'reduction', '', {
      asks: 'What bypasses it',
      optional: true,
      start: 5,
      says: (value, which) => `damage reduction ${value}/${which || '–'}`,
    }),
    option('resistance', 'resistance', '', {
      ...ENERGY,
      start: 5,
      says: (value, which) => `${which} resistance ${value}`,
    }),
    plainOption('immunity', 'immunity', '', { ...ENERGY, says: (_, which) => `immune to ${which}` }),
    plainOption('vulnerability', 'vulnerability', '', {
      ...ENERGY,
      says: (_, which) => `vulnerable to ${which}`,
    }),
    option('fast healing', 'fastHealing', '', { start: 1, says: (value) => `fast healing ${value}` }),
    option('regeneration', 'regeneration', '', {
      asks: 'What deals normal damage',
      optional: true,
      start: 5,
      says: (value, which) => `regeneration ${value}${which && `/${which}`}`,
    }),
    plainOption('undead', 'lifeless', 'undead'),
    plainOption('construct', 'lifeless', 'construct'),
  ],
  Acting: [
    ...ACTION_OPTIONS,
    plainOption('no verbal component', 'lacks', 'verbal'),
    plainOption('no somatic component', 'lacks', 'somatic'),
    plainOption('distracted as entangled', 'distraction', 'entangled'),
    plainOption('distracted as grappled', 'distraction', 'grappled'),
  ],
});
