import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { type Outcome, QUANTITY_NAMES, type Quantity } from '~/rules/common/report';
import { signed } from '~/rules/common/words';
import { findMaintained } from '~/rules/d20/psi/release';
import { type D20Character, DAILY_MINUTES } from '~/rules/d20/schema';
import { afterAction } from './after-action';
import { storable } from './bounds';
import { passOut as collapse } from './consequences';
import { closeScene, openScene, type Scene } from './scene';
import { currentHitPoints, deadAt, heldName, isDead, roomLeft } from './status';

type Result = Outcome<D20Character>;

/** Runs a correction, which returns its own title, and then whatever follows from it. */
function correct(character: D20Character, change: (scene: Scene) => string): Result {
  const scene = openScene(character);
  const title = change(scene);
  afterAction(scene);
  return closeScene(scene, 'pool', title);
}

/** Moves a number as far as it can go toward `delta`, and returns how far that was. */
function nudge<K extends string>(
  holder: Record<K, number>,
  key: K,
  delta: number,
  what: string,
  most: number = LIMITS.amount,
): number {
  if (!Number.isInteger(delta) || delta === 0) refuse(`${what} must change by a whole number.`);
  const moved = Math.max(0, Math.min(most, holder[key] + delta)) - holder[key];
  if (moved === 0) refuse(`${what} can go no further.`);
  holder[key] += moved;
  return moved;
}

export const adjustMaintainedStrain = (
  character: D20Character,
  maintainedId: string,
  delta: number,
): Result =>
  correct(character, (scene) => {
    const held = findMaintained(scene.character, maintainedId);
    return `${heldName(character, held)} Strain ${signed(nudge(held, 'strain', delta, 'Strain'))}`;
  });

export const adjustMissedDays = (character: D20Character, delta: number): Result =>
  correct(
    character,
    (scene) => `Missed days ${signed(nudge(scene.character.play, 'missedDays', delta, 'Missed days'))}`,
  );

export const adjustMinutesToday = (character: D20Character, delta: number): Result =>
  correct(character, (scene) => {
    const moved = nudge(scene.character.play.meditation, 'today', delta, 'Minutes today', DAILY_MINUTES);
    return `Minutes today ${signed(moved)}`;
  });

export const adjustTemporaryHp = (character: D20Character, delta: number): Result =>
  correct(
    character,
    ({ character: { play } }) => `Temporary HP ${signed(nudge(play, 'temporaryHp', delta, 'Temporary HP'))}`,
  );

/** Strain is no pool of its own: it moves with the newest maintained power, or else by missed days. */
function adjustStrain(character: D20Character, delta: number): Result {
  const held = character.play.maintained.findLast(({ strain }) => delta > 0 || strain > 0);
  if (held) return adjustMaintainedStrain(character, held.id, delta);
  if (character.sheet.classLevel === 0)
    refuse('With no psionist level, only a maintained power brings Strain.');
  return adjustMissedDays(character, delta);
}

/** Any gain makes stable, as healing does. Lifting the dead back over the line by hand is taking the death back. */
const adjustHitPoints = (before: D20Character, delta: number): Result =>
  correct(before, ({ character }) => {
    const { play } = character;
    const moved = -nudge(play, 'damage', -delta, QUANTITY_NAMES.hp);
    const line = deadAt(character);
    play.stable = moved > 0;
    if (currentHitPoints(before) <= line && currentHitPoints(character) > line) delete play.dead;
    return `${QUANTITY_NAMES.hp} ${signed(moved)}`;
  });

/** They keep their wounds, short of the one that would kill them again. */
export const revive = (before: D20Character): Result =>
  correct(before, ({ character: { play } }) => {
    if (!isDead(before)) refuse(`${before.name} is not dead.`);
    delete play.dead;
    play.stable = true;
    return 'Back to life';
  });

export const trackMeditation = (character: D20Character, tracked: boolean): Result =>
  correct(character, ({ character: { play } }) => {
    play.meditation.tracked = tracked;
    return tracked ? 'Track meditation' : 'Stop tracking meditation';
  });

export function adjustPool(character: D20Character, quantity: Quantity, delta: number): Result {
  if (quantity === 'strain') return adjustStrain(character, delta);
  const name = QUANTITY_NAMES[quantity];
  if (quantity === 'hp') return adjustHitPoints(character, delta);
  return correct(character, ({ character: { play } }) => {
    if (quantity !== 'drain' && quantity !== 'subdual') refuse(`${name} is not a d20 pool.`);
    return `${name} ${signed(nudge(play, quantity, delta, name))}`;
  });
}

/** Passing out by the table's say-so. `comeRound` is its opposite. */
export function passOut(character: D20Character): Result {
  if (character.play.passedOut) refuse(`${character.name} has already passed out.`);
  const scene = openScene(character);
  collapse(scene, storable(-roomLeft(character)));
  afterAction(scene);
  return closeScene(scene, 'pool', 'Pass out');
}
