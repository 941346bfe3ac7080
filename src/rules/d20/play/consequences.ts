import type { EventKind } from '~/rules/common/events';
import { storable } from './bounds';
import { endMaintained, type Scene, tell, type Vitals, vitalsOf } from './scene';
import { currentHitPoints, DEAD_AT, type Health, isConscious } from './status';

const NEWS: Record<Health, [string, EventKind]> = {
  well: ['Back on their feet.', 'cameRound'],
  disabled: ['Disabled: a power or an attack costs 1 hit point.', 'weakened'],
  stable: ['Stable, but unconscious.', 'stabilised'],
  dying: ['Dying.', 'dying'],
  dead: ['Dead.', 'died'],
};

export function takeSubdual(scene: Scene, damage: number): void {
  if (damage <= 0) return;
  const { play } = scene.character;
  play.subdual = storable(play.subdual + damage);
  tell(scene, `Took ${damage} subdual damage.`, 'damaged');
}

export function passOut(scene: Scene, excess: number): void {
  const { play, rulings } = scene.character;
  const hurt = rulings.overloadDamage === 'onPassingOut';
  play.passedOut = { excess, hurt };
  tell(scene, excess ? `Passed out, ${excess} over Threshold.` : 'Passed out.', 'passedOut');
  endMaintained(scene);
  if (hurt) takeSubdual(scene, excess);
}

function react(scene: Scene, before: Vitals, now: Vitals): void {
  const { play } = scene.character;
  if (now.health !== 'stable') play.stable = false;
  if (now.health !== before.health) {
    play.stabiliseDue = now.health === 'dying' && !play.inCombat;
    if (now.health !== 'well' || isConscious(scene.character)) tell(scene, ...NEWS[now.health]);
  }
  // Someone woken above Threshold stays awake until the total rises or Threshold falls.
  const worse = now.load > before.load || now.threshold < before.threshold;
  if (worse && now.load > now.threshold && !play.passedOut && now.health !== 'dead') {
    passOut(scene, storable(now.load - now.threshold));
  }
  if (now.knockedOut && !before.knockedOut) tell(scene, 'Knocked out.', 'knockedOut');
  if (before.knockedOut && !now.knockedOut && currentHitPoints(scene.character) >= 0) {
    tell(scene, 'No longer knocked out.', 'cameRound');
  }
  if (!isConscious(scene.character)) endMaintained(scene);
}

/**
 * Works out what follows from whatever has changed since it was last called: passing out, being knocked out,
 * dying, and the powers that those end. Ending a power can move the figures again, so it goes on until they rest.
 */
export function sufferConsequences(scene: Scene, cause: 'action' | 'time' = 'action'): void {
  const { character } = scene;
  const { play } = character;
  for (let again = true; again; ) {
    const { maintained, subdual } = play;
    const before = scene.vitals;
    // Time alone never kills, even by ending an effect that lent hit points.
    if (cause === 'time') play.damage -= Math.max(0, DEAD_AT + 1 - currentHitPoints(character));
    scene.vitals = vitalsOf(character);
    react(scene, before, scene.vitals);
    again = play.maintained !== maintained || play.subdual !== subdual;
  }
}
