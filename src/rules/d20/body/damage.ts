import type { DamageOption, DamagePlan, DamageRequest, HealRequest } from '~/rules/common/body/damage';
import { planFrom } from '~/rules/common/body/damage';
import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { counted, figure, listed } from '~/rules/common/words';
import { afterAction } from '~/rules/d20/play/after-action';
import { storable } from '~/rules/d20/play/bounds';
import { takeSubdual } from '~/rules/d20/play/consequences';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import { currentHitPoints, isDead, readings } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';
import { type Harm, harmFrom, harmSituations } from './harm';
import { isLifeless } from './roll-changes';
import { loseHitPoints, restoreHitPoints } from './wounds';

export const DAMAGE_TYPES: readonly DamageOption[] = [
  { key: 'lethal', label: 'Normal' },
  { key: 'subdual', label: 'Subdual' },
];

export const HEAL_TYPES: readonly DamageOption[] = [
  { key: 'hp', label: 'Hit points' },
  { key: 'temporary', label: 'Temporary' },
];

/** So much in one hit calls for a save against death. */
const MASSIVE_DAMAGE = 50;

const harmName = ({ lethal, subdual }: Harm): string =>
  listed([
    ...(lethal > 0 || subdual === 0 ? [`${lethal} damage`] : []),
    ...(subdual > 0 ? [`${subdual} subdual`] : []),
  ]);

export function damage(character: D20Character, request: DamageRequest): Outcome<D20Character> {
  if (request.amount < 1 && !request.extra?.length) refuse('Enter how much damage.');
  const harm = harmFrom(character, request);
  const { lethal, subdual } = harm;
  const scene = openScene(character);
  const { play } = scene.character;
  if (lethal + subdual > 0) {
    play.recentDamage = storable(play.recentDamage + lethal + subdual);
    play.slept = 0;
  }
  const working = harm.lines.map(({ label, value }) => `${label} ${value}`).join(', ');
  if (working) tell(scene, `${working}.`, 'damaged');
  if (lethal > 0) {
    const absorbed = loseHitPoints(scene.character, lethal);
    const share = absorbed > 0 ? `, ${absorbed} of it from temporary hit points` : '';
    tell(scene, `Took ${lethal} damage${share}.`, 'damaged');
  }
  takeSubdual(scene, subdual);
  afterAction(scene);
  if (lethal >= MASSIVE_DAMAGE && !isDead(scene.character) && !isLifeless(character)) {
    play.deathSavesDue = Math.min(LIMITS.score, (play.deathSavesDue ?? 0) + 1);
    tell(scene, 'Massive damage: must make a Fortitude save or die.', 'rollDue');
  }
  return closeScene(scene, 'pool', harmName(harm));
}

export function heal(character: D20Character, { amount, type }: HealRequest): Outcome<D20Character> {
  if (amount < 1) refuse('Enter how much to heal.');
  if (isDead(character)) refuse(`${character.name} is dead. Bring them back to life first.`);
  const scene = openScene(character);
  const { play } = scene.character;
  if (type === 'temporary') {
    play.temporaryHp = Math.max(play.temporaryHp, amount);
    tell(scene, `Has ${counted(play.temporaryHp, 'temporary hit point')}.`, 'healed');
    return closeScene(scene, 'pool', `${amount} temporary HP`);
  }
  const healed = restoreHitPoints(scene.character, amount);
  const eased = character.play.subdual - play.subdual;
  play.stable = true;
  tell(
    scene,
    `Healed ${counted(healed, 'hit point')}${eased ? ` and ${eased} subdual damage` : ''}.`,
    'healed',
  );
  afterAction(scene);
  return closeScene(scene, 'pool', `Heal ${amount}`);
}

/** Each figure that moves, and the hit points whether they move or not. */
function movements(before: D20Character, after: D20Character): DamagePlan['lines'] {
  const line = (label: string, from: number, to: number): DamagePlan['lines'] =>
    from === to ? [] : [{ label, value: `${figure(from)} → ${figure(to)}` }];
  const hp = line('Hit points', currentHitPoints(before), currentHitPoints(after));
  return [
    ...line('Temporary hit points', before.play.temporaryHp, after.play.temporaryHp),
    ...line('Subdual damage', before.play.subdual, after.play.subdual),
    ...(hp.length > 0
      ? hp
      : [{ label: 'Hit points', value: `${figure(currentHitPoints(after))}, unchanged` }]),
  ];
}

export function planDamage(character: D20Character, request: DamageRequest): DamagePlan {
  const harm = harmFrom(character, request);
  return planFrom(
    character,
    () => damage(character, request),
    (after) => ({
      summary: harmName(harm),
      lines: [...harm.lines, ...movements(character, after)],
      after: readings(after),
    }),
    harmSituations(character, request),
  );
}

export const planHeal = (character: D20Character, request: HealRequest): DamagePlan =>
  planFrom(
    character,
    () => heal(character, request),
    (after) => ({
      summary: `${request.amount} ${request.type === 'temporary' ? 'temporary HP' : 'healing'}`,
      lines: movements(character, after),
      after: readings(after),
    }),
  );
