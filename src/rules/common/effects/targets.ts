/**
 * Everything that a change can reach. `which` narrows it, and an empty `which` means all of that kind.
 * Unless a line says otherwise, the change's `value` is added.
 */
export const CHANGE_TARGETS = [
  // Scores and rolls.
  /** A score's key, such as "con" or "dx". What is based on the score moves with it. */
  'score',
  /** Rolls on the score itself, due ones included, and never skills. */
  'scoreRolls',
  /** Skills, by their score's key. In GURPS, attacks and psi are skill rolls too. */
  'skills',
  'save',
  /** "melee" or "ranged". */
  'attacks',
  /** Weapon damage dealt: "melee" or "ranged". */
  'damage',
  'psiRolls',
  'allRolls',
  /** One roll, by its name. */
  'roll',
  /** A due roll, by its key. */
  'due',
  'threshold',
  /** A power, by its name. */
  'resisting',
  'fright',
  /** A key of `SENSES`. */
  'sense',
  'selfControl',
  /** GURPS: DX, IQ, skill and self-control rolls, scaled by `painFelt`. */
  'pain',

  // Defences.
  /** "melee", "ranged", "armour" (no help against a touch) or "dodge" (lost with the Dex bonus). */
  'ac',
  /** These two have no number. The helpless count their Dex as 0 for AC. */
  'noDex',
  'helpless',
  'dodge',
  /** GURPS: "parry" or "block". With an empty `which`, Dodge as well. */
  'defence',
  /** A damage type's key, or "piercing" for all four sizes. */
  'dr',

  // Taking damage in GURPS.
  /** `value` multiplies shock. */
  'shock',
  /** `value` is the percentage of `pain` that counts. */
  'painFelt',
  /** A due roll's key, or "fright": that roll is never needed. No number. */
  'spared',
  /** `value` is the multiple of HP below 0 that kills. */
  'deadAt',
  /** "unliving", "homogenous" or "diffuse". No number. */
  'tolerance',

  // Taking damage in d20.
  /** `value` comes off each weapon hit. `which` is what bypasses it, in words. */
  'reduction',
  /** `value` comes off each hit of the energy that `which` names. */
  'resistance',
  /** `which` names an energy. No number. */
  'immunity',
  /** `value` hit points a round. */
  'fastHealing',
  /** "undead" or "construct". No number. */
  'lifeless',

  // Taking damage in either system.
  /** GURPS: `value` multiplies injury. d20: half as much again from the energy that `which` names. */
  'vulnerability',
  /**
   * GURPS: `value` HP in each span, which is a key of `REGENERATION_SPANS`.
   * d20: `value` subdual damage a round, and `which` names the kinds that deal normal damage.
   */
  'regeneration',

  // These have no number.
  /** "physical" leaves powers free. */
  'cannotAct',
  /** A component that powers go without: "verbal" or "somatic". */
  'lacks',
  /** A distraction's key, which is offered on activations. */
  'distraction',
  /** `which` is a reminder, shown on the character's own attacks, or to whoever applies a result to them. */
  'attackNote',
  'targetNote',
] as const;
export type ChangeTarget = (typeof CHANGE_TARGETS)[number];

/** No roll or hit is at hand when these count, so there would be no chip to tap. */
const NEVER_SITUATIONAL = new Set<ChangeTarget>([
  'score',
  'threshold',
  'pain',
  'painFelt',
  'spared',
  'deadAt',
  'fastHealing',
  'lifeless',
  'regeneration',
  'cannotAct',
  'lacks',
  'distraction',
  'attackNote',
  'targetNote',
]);

export const canBeSituational = (to: ChangeTarget): boolean => !NEVER_SITUATIONAL.has(to);

export const SENSES = {
  vision: 'Vision',
  hearing: 'Hearing',
  taste: 'Taste and smell',
  touch: 'Touch',
} as const;
export type Sense = keyof typeof SENSES;

/** In seconds. */
export const REGENERATION_SPANS = { '12 hours': 43_200, hour: 3_600, minute: 60, second: 1 } as const;
export type RegenerationSpan = keyof typeof REGENERATION_SPANS;
