import { runCommand } from '~/rules/command';
import { D20_RULES } from '~/rules/d20/system';
import { loaded } from '../../dice';

export const rules = D20_RULES;

export const run = (character, command, ...faces) =>
  runCommand(character, command, { roller: loaded(...faces), now: 0 });

export const hurt = (character, amount, type?) =>
  run(character, { type: 'damage', damage: { amount, type } }).character;
export const healed = (character, amount, type?) =>
  run(character, { type: 'heal', healing: { amount, type } }).character;

export const effect = (name, changes = [], lasts = null, source = '') => ({
  name,
  changes: changes.map(([value, to, which = '']) => ({ to, which, value })),
  lasts: lasts && { count: lasts[0], unit: lasts[1] },
  source,
});

export const under = (character, ...args: Parameters<typeof effect>) =>
  run(character, { type: 'addEffect', effect: effect(...args) }).character;

export const hp = (character) => rules.readings(character).hp;
export const ac = (character) => rules.defences(character)[0].sum.total;
export const states = (character) => rules.conditions(character).map(({ kind }) => kind);
export const bonus = (character, name) => rules.rolls(character).find((roll) => roll.name === name).number;
export const kinds = ({ report }) => report.events.map(({ kind }) => kind);
