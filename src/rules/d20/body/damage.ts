import type { DamageOption, DamagePlan, DamageRequest, HealRequest } from '~/rules/common/body/damage';
import { planFrom } from '~/rules/common/body/damage';
import { refuse } from '~/rules/common/refusal';
import type { Outcome } from '~/rules/common/report';
import { counted, figure } from '~/rules/common/words';
import { afterAction } from '~/rules/d20/play/after-action';
import { storable } from '~/rules/d20/play/bounds';
import { takeSubdual } from '~/rules/d20/play/consequences';
import { closeScene, openScene, tell } from '~/rules/d20/play/scene';
import { currentHitPoints, isDead, readings } from '~/rules/d20/play/status';
import type { D20Character } from '~/rules/d20/schema';
import { loseHitPoints, restoreHitPoints } from './wounds';

export const DAMAGE_TYPES: readonly DamageOption[] = [
  { key: 'lethal', label: 'Normal' },
  { key: 'subdual', label: 'Subdual' },
];

export const HEAL_TYPES: readonly DamageOption[] = [
  { key: 'hp', label: 'Hit points' },
  { key: 'temporary', label: 'Temporary' },
];

const damageName = ({ amount, type }: DamageRequest): string =>
  `${amount} ${type === 'subdual' ? 'subdual' : 'damage'}`;

export function damage(character: D20Character, request: DamageRequest): Outcome<D20Character> {
  const { amount, type } = request;
  if (amount < 1) refuse('Enter how much damage.');
  const scene = openScene(character);
  const { play } = scene.character;
  play.recentDamage = storable(play.recentDamage + amount);
  play.slept = 0;
  if (type === 'subdual') takeSubdual(scene, amount);
  else {
    const absorbed = loseHitPoints(scene.character, amount);
    const share = absorbed > 0 ? `, ${absorbed} of it from temporary hit points` : '';
    tell(scene, `Took ${amount} damage${share}.`, 'damaged');
  }
  afterAction(scene);
  return closeScene(scene, 'pool', damageName(request));
}

export function heal(character: D20Character, { amount, type }: HealRequest): Outcome<D20Character> {
  if (amount < 1) refuse('Enter how much to heal.');
  if (isDead(character)) refuse(`${character.name} is dead. To bring them back, correct their hit points.`);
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

const planned = (character: D20Character, summary: string, act: () => Outcome<D20Character>): DamagePlan =>
  planFrom(character, act, (after) => ({
    summary,
    lines: movements(character, after),
    after: readings(after),
  }));

export const planDamage = (character: D20Character, request: DamageRequest): DamagePlan =>
  planned(character, damageName(request), () => damage(character, request));

export const planHeal = (character: D20Character, request: HealRequest): DamagePlan =>
  planned(character, `${request.amount} ${request.type === 'temporary' ? 'temporary HP' : 'healing'}`, () =>
    heal(character, request),
  );
