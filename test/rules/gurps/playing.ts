import { runCommand } from '~/rules/command';
import { planUse } from '~/rules/gurps/psi/use-plan';
import { GURPS_RULES as rules } from '~/rules/gurps/system';
import { loaded } from '../../dice';

export const run = (character, command, ...faces) =>
  runCommand(character, command, { roller: loaded(...faces), now: 0 });
export const played = (character, ...commands) =>
  commands.reduce((one, command) => run(one, command).character, character);

export const hit = (amount, type = 'cr', more = {}) => ({
  type: 'damage',
  damage: { amount, type, ...more },
});
export const due = (key, main) => ({ type: 'rollDue', key, dice: { main } });
export const pass = (seconds, activity = 'awake', more = {}) => ({
  type: 'passTime',
  span: { activity, seconds, ...more },
});
export const effect = (changes, lasts = null, name = 'Effect') => ({
  type: 'addEffect',
  effect: { name, source: '', lasts, changes: changes.map(([to, which, value]) => ({ to, which, value })) },
});

export const levels = (character) =>
  Object.fromEntries(rules.rolls(character).map(({ name, number }) => [name, number]));
export const defences = (character) =>
  Object.fromEntries(rules.defences(character).map(({ label, sum }) => [label, sum.total]));
export const states = (character) => rules.conditions(character).map(({ kind }) => kind);
export const owed = (character) => rules.dueRolls(character).map(({ key }) => key);
export const hp = (character) => rules.readings(character).hp;
export const grab = (character) => planUse(character, { abilityId: 'tk-grab' }).level.total;
