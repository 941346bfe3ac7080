import { add, type Sum, sumOf } from '~/rules/common/modifiers';
import type { Readings } from '~/rules/common/report';
import { counted } from '~/rules/common/words';
import type { Power } from './power';
import type { D20Character, Maintained } from './schema';
import { threshold } from './sheet';

export const heldPower = ({ sheet }: D20Character, held: Maintained): Power | undefined =>
  sheet.powers.find((power) => power.id === held.powerId);

export const heldName = (character: D20Character, held: Maintained): string =>
  heldPower(character, held)?.name ?? 'A deleted power';

export const holding = (character: D20Character): string[] =>
  character.play.maintained.map((held) => heldName(character, held));

export const maintainedStrain = ({ play }: D20Character): number =>
  add(play.maintained.map((held) => held.strain));

export const missedStrain = ({ sheet, play }: D20Character): number => play.missedDays * sheet.classLevel;

export const totalStrain = (character: D20Character): number =>
  maintainedStrain(character) + missedStrain(character);

/** Strain, by where it comes from. */
export function strain(character: D20Character): Sum {
  const { maintained, missedDays } = character.play;
  const parts = maintained.map((held) => ({ label: heldName(character, held), value: held.strain }));
  const missed = { label: counted(missedDays, 'missed day'), value: missedStrain(character) };
  return sumOf(missed.value > 0 ? [...parts, missed] : parts);
}

/** Drain + Strain: what is held against Threshold. */
export const load = (character: D20Character): number => character.play.drain + totalStrain(character);

export const currentHitPoints = ({ sheet, play }: D20Character): number => sheet.hitPoints - play.damage;

export const isKnockedOut = (character: D20Character): boolean =>
  character.play.subdual > currentHitPoints(character);

export const isConscious = (character: D20Character): boolean =>
  !character.play.passedOut && !isKnockedOut(character);

/** Why the character cannot do this, or null if they can. */
export function incapacity(character: D20Character, verb: string): string | null {
  if (isConscious(character)) return null;
  return `${character.name} ${character.play.passedOut ? 'has passed out' : 'is knocked out'} and cannot ${verb}.`;
}

type D20Readings = Required<Pick<Readings, 'drain' | 'strain' | 'threshold' | 'subdual' | 'hp'>>;

export const readings = (character: D20Character): D20Readings => ({
  drain: character.play.drain,
  strain: totalStrain(character),
  threshold: threshold(character.sheet).total,
  subdual: character.play.subdual,
  hp: currentHitPoints(character),
});

/** The worst first. */
export function conditions(character: D20Character): string[] {
  const { play, sheet } = character;
  return [
    play.passedOut && 'Passed out',
    isKnockedOut(character) && 'Knocked out',
    play.subdual === currentHitPoints(character) && 'Staggered',
    !play.passedOut && load(character) > threshold(sheet).total && 'Over Threshold',
    missedStrain(character) > 0 && counted(play.missedDays, 'missed day'),
  ].filter((condition) => typeof condition === 'string');
}
