import { difference } from 'es-toolkit';
import type { EventKind } from '~/rules/common/events';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { isLifeless } from '~/rules/d20/body/roll-changes';
import { lacksScore } from '~/rules/d20/sheet/numbers';
import { storable } from './bounds';
import { endMaintained, type Scene, tell, type Vitals, vitalsOf } from './scene';
import { currentHitPoints, deadAt, type Health, isConscious } from './status';

const NEWS: Record<Health, [string, EventKind]> = {
  well: ['Back on their feet.', 'cameRound'],
  disabled: ['Disabled: a power or an attack costs 1 hit point.', 'weakened'],
  stable: ['Stable, but unconscious.', 'stabilised'],
  dying: ['Dying.', 'dying'],
  dead: ['Dead.', 'died'],
};

const idOf = ({ id }: { id: string }): string => id;

export function takeSubdual(scene: Scene, damage: number): void {
  if (damage <= 0 || isLifeless(scene.character)) return;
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
    if (now.health === 'dead') Object.assign(play, { dead: true, deathSavesDue: 0 });
    if (now.health !== 'well' || isConscious(scene.character)) tell(scene, ...NEWS[now.health]);
  }
  // Someone woken above Threshold stays awake until the total rises or Threshold falls.
  const worse = now.load > before.load || now.threshold < before.threshold;
  if (worse && now.load > now.threshold && !play.passedOut && now.health !== 'dead') {
    passOut(scene, storable(now.load - now.threshold));
  }
  if (now.knockedOut && !before.knockedOut && !play.dead) tell(scene, 'Knocked out.', 'knockedOut');
  if (before.knockedOut && !now.knockedOut && !play.dead && currentHitPoints(scene.character) >= 0) {
    tell(scene, 'No longer knocked out.', 'cameRound');
  }
  if (!isConscious(scene.character)) endMaintained(scene);
}

/** Only a wound or an effect that has just begun can kill. An ending, an edit or time alone never does. */
function mayKill({ character: { play }, before }: Scene): boolean {
  const isNew = (rows: { id: string }[], old: { id: string }[]): boolean =>
    rows.length > 0 && difference(rows.map(idOf), old.map(idOf)).length > 0;
  return (
    play.damage > before.play.damage ||
    isNew(play.effects, before.play.effects) ||
    isNew(play.maintained, before.play.maintained)
  );
}

function liveOrDie(scene: Scene): void {
  const { character, vitals } = scene;
  const { play, sheet } = character;
  if (play.dead) return;
  const hp = currentHitPoints(character);
  const lostCon =
    vitals.con > 0 && affectedSheet(character).scoreOf('con') === 0 && !lacksScore(sheet, 'con');
  if (hp > 0 && !lostCon) return;
  if (!mayKill(scene)) play.damage = storable(play.damage - Math.max(0, deadAt(character) + 1 - hp));
  else if (lostCon) {
    play.dead = true;
    tell(scene, 'Constitution falls to 0.', 'weakened');
  }
}

/**
 * Works out what follows from whatever has changed since it was last called: passing out, being knocked out,
 * dying, and the powers that those end. Ending a power can move the figures again, so it goes on until they rest.
 */
export function sufferConsequences(scene: Scene): void {
  const { character } = scene;
  const { play } = character;
  for (let again = true; again; ) {
    const { maintained, subdual } = play;
    const before = scene.vitals;
    liveOrDie(scene);
    scene.vitals = vitalsOf(character);
    react(scene, before, scene.vitals);
    again = play.maintained !== maintained || play.subdual !== subdual;
  }
}
