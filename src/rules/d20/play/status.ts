import type { Condition } from '~/rules/common/effects/conditions';
import type { Readings } from '~/rules/common/report';
import { type Sum, sumOf } from '~/rules/common/rolls/modifiers';
import { counted } from '~/rules/common/words';
import { affectedSheet } from '~/rules/d20/body/affected-sheet';
import { isLifeless } from '~/rules/d20/body/roll-changes';
import type { Power } from '~/rules/d20/psi/power';
import type { D20Character, Maintained } from '~/rules/d20/schema';
import { hasRanks } from '~/rules/d20/sheet/numbers';

export const heldPower = ({ sheet }: D20Character, held: Maintained): Power | undefined =>
  sheet.powers.find((power) => power.id === held.powerId);

export const heldName = (character: D20Character, held: Maintained): string =>
  heldPower(character, held)?.name ?? 'A deleted power';

export const holding = (character: D20Character): string[] =>
  character.play.maintained.map((held) => heldName(character, held));

export const maintainedStrain = ({ play }: D20Character): number =>
  play.maintained.reduce((total, held) => total + held.strain, 0);

/** Whether Mindkeep counts the days that the character misses. */
export const owesMeditation = ({ sheet, role, play }: D20Character): boolean =>
  hasRanks(sheet) && (role === 'pc' || !!play.meditation.tracked);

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

/** Threshold less Drain and Strain. Below 0 it is the excess. */
export const roomLeft = (character: D20Character): number =>
  affectedSheet(character).threshold.total - load(character);

/** Whether this much more Drain and Strain would make the character pass out. */
export const overloadedBy = (character: D20Character, added: number): boolean =>
  added > Math.max(0, roomLeft(character));

/** Without temporary ones. */
export const currentHitPoints = (character: D20Character): number =>
  affectedSheet(character).hitPoints.total - character.play.damage;

/** The hit points at which the character dies, or is destroyed. */
export const deadAt = (character: D20Character): number => (isLifeless(character) ? 0 : -10);

export type Health = 'well' | 'disabled' | 'stable' | 'dying' | 'dead';

export function healthOf(character: D20Character): Health {
  const hp = currentHitPoints(character);
  if (character.play.dead || (hp <= 0 && hp <= deadAt(character))) return 'dead';
  if (hp >= 0) return hp > 0 ? 'well' : 'disabled';
  return character.play.stable ? 'stable' : 'dying';
}

/** A foe with no psionist level and no power has nothing for psi meters to show. */
export const hasPsi = ({ sheet, play }: D20Character): boolean =>
  sheet.classLevel > 0 || sheet.powers.length > 0 || play.drain > 0;

export const isDead = (character: D20Character): boolean => healthOf(character) === 'dead';

/** By subdual damage. Below 0 hit points there are worse things to say. */
export function isKnockedOut(character: D20Character): boolean {
  const hp = currentHitPoints(character);
  return hp >= 0 && character.play.subdual > hp;
}

export const isConscious = (character: D20Character): boolean =>
  !character.play.passedOut && character.play.subdual <= currentHitPoints(character) && !isDead(character);

/** Why the character cannot do this, or null if they can. */
export function incapacity(character: D20Character, verb: string): string | null {
  if (isConscious(character)) return null;
  const health = healthOf(character);
  const out = character.play.passedOut ? 'has passed out' : 'is knocked out';
  const states = { well: out, disabled: out, stable: 'is unconscious', dying: 'is dying', dead: 'is dead' };
  return `${character.name} ${states[health]} and cannot ${verb}.`;
}

type D20Readings = Required<Pick<Readings, 'drain' | 'strain' | 'threshold' | 'subdual' | 'hp'>>;

export const readings = (character: D20Character): D20Readings => ({
  drain: character.play.drain,
  strain: totalStrain(character),
  threshold: affectedSheet(character).threshold.total,
  subdual: character.play.subdual,
  hp: currentHitPoints(character),
});

const CONDITIONS = {
  dead: ['Dead', 'Time and healing do nothing.'],
  dying: ['Dying', 'Unconscious, with a roll each round to become stable. Any healing does it too.'],
  stable: ['Stable', 'Unconscious until healed to 0 hit points.'],
  passedOut: ['Passed out', 'Out until an ally wakes them.'],
  knockedOut: ['Knocked out', 'Out for as long as subdual damage is more than hit points.'],
  disabled: ['Disabled', 'A power or an attack costs 1 hit point.'],
  staggered: ['Staggered', 'Any more damage knocks them out.'],
  overThreshold: ['Over Threshold', 'Any more Drain or Strain makes them pass out.'],
  missedDays: ['Missed days', "Each hour of meditation beyond the day's own repays one."],
} as const;

/** The worst first. */
export function conditions(character: D20Character): Condition[] {
  const { play } = character;
  const health = healthOf(character);
  const kinds = [
    (health === 'dying' || health === 'stable') && health,
    !!play.passedOut && 'passedOut',
    isKnockedOut(character) && 'knockedOut',
    health === 'disabled' && health,
    play.subdual > 0 && play.subdual === currentHitPoints(character) && 'staggered',
    !play.passedOut && roomLeft(character) < 0 && 'overThreshold',
    missedStrain(character) > 0 && 'missedDays',
  ] as const;
  return (health === 'dead' ? [health] : kinds.filter((kind) => kind !== false)).map((kind) => {
    const [label, detail] = CONDITIONS[kind];
    if (kind === 'dead' && isLifeless(character)) return { kind, label: 'Destroyed', detail };
    return { kind, label: kind === 'missedDays' ? counted(play.missedDays, 'missed day') : label, detail };
  });
}
