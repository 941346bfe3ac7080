import { samplePsionist } from '~/content/sample-psionist';
import { sampleTelepath } from '~/content/sample-telepath';
import { DEFAULT_RULINGS } from '~/rules/character';
import { adjustPool } from '~/rules/d20/play/adjust';
import { activate } from '~/rules/d20/psi/activation';

const stamp = (name) => ({ id: name.toLowerCase(), now: Date.now() });

export const psionist = (name, changes = {}) => ({
  ...samplePsionist(stamp(name), DEFAULT_RULINGS.d20),
  name,
  ...changes,
});

export const telepath = (name, changes = {}) => ({
  ...sampleTelepath(stamp(name), DEFAULT_RULINGS.gurps),
  name,
  ...changes,
});

/** Holding Force Ward, which passes a fresh sample out at minute 70, and ten minutes sooner per point of `drain`. */
export function warded(name, drain = 0) {
  const fresh = psionist(name);
  const { id } = fresh.sheet.powers.find((power) => power.name === 'Force Ward');
  const { character } = activate(fresh, { powerId: id }, () => 10);
  return drain ? adjustPool(character, 'drain', drain).character : character;
}

/** Keeping TK Grab up at 1 QP a minute, which runs a fresh sample dry at minute 18. */
export function straining(name) {
  const character = telepath(name);
  character.sheet.abilities.at(-1).upkeep = { qp: 1, seconds: 60 };
  character.play.kept = [{ abilityId: 'tk-grab', level: 12, subject: '', since: 0, dueIn: 60 }];
  return character;
}

/** Five PCs and ten NPCs. Within an hour Bryn passes out at minute 20 and Ada at minute 50; Cato just holds on. */
export const party = () => [
  warded('Ada', 2),
  warded('Bryn', 5),
  warded('Cato'),
  telepath('Dara'),
  telepath('Emrys'),
  ...[1, 2, 3, 4, 5].flatMap((n) => [
    psionist(`Cultist ${n}`, { role: 'npc' }),
    telepath(`Agent ${n}`, { role: 'npc' }),
  ]),
];
