import { STARTER_ABILITIES } from '~/content/starter-abilities';
import { STARTER_POWERS } from '~/content/starter-powers';
import { FORMAT } from '~/rules/common/character';
import { addPower } from '~/rules/d20/sheet/build';
import { addAbility } from '~/rules/gurps/sheet/build';
import { psionist, telepath } from '../../party';

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** The starters over and over, each time round under a longer name. */
export function nth(starters, i) {
  const starter = starters[i % starters.length];
  return i < starters.length
    ? starter
    : { ...starter, name: `${starter.name} of the Unquiet Deep, variant ${i}` };
}

function filled(character, list, starters, add) {
  let ids = 0;
  let { sheet } = character;
  for (let i = 0; sheet[list].length < 60; i++)
    sheet = add(sheet, nth(starters, starters.length - 20 + i), () => `row-${ids++}`);
  return { ...character, sheet };
}

export const withSixtyPowers = (id, name) =>
  filled(psionist(name, { id }), 'powers', STARTER_POWERS, addPower);

export const withSixtyAbilities = (id, name) =>
  filled(telepath(name, { id }), 'abilities', STARTER_ABILITIES, addAbility);

/** A line of `size`: the stored character, and then guests. */
export function gestaltOf(size, characterId) {
  const guest = (i) => ({
    name: `Chorister ${i}`,
    skill: 6 + size + (i % 4),
    linkSkill: 12,
    reach: 'none',
    familiarity: false,
    powers: ['Telepathy'],
    abilities: [{ name: 'TK Grab', level: 1 + (i % 5) }],
  });
  return {
    format: FORMAT,
    id: `gestalt-of-${size}`,
    name: '',
    members: times(size, (i) => ({
      id: `m${i}`,
      characterId: i ? null : characterId,
      guest: i ? guest(i) : null,
      modifiers: [],
      failures: 0,
      roll: null,
      cutOff: false,
    })),
    links: times(size - 1, (i) => ({ fromId: `m${i}`, toId: `m${i + 1}`, kind: 'touch' })),
    shape: 'line',
    leaderId: null,
    modifiers: [],
    typedLevels: [],
    kept: [],
  };
}
