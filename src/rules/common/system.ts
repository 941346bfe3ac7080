import type * as v from 'valibot';
import type { DamageOption, DamagePlan, DamageRequest, HealRequest } from './body/damage';
import type { Trait } from './body/traits';
import type { Roller } from './dice/dice';
import type { Condition } from './effects/conditions';
import type { ChangeOption, Effect, ListedEffect } from './effects/effects';
import type { Aftermath, Outcome, Quantity, Readings, Roll } from './report';
import type { Avoidance, AvoidancePlan, LandRequest } from './rolls/avoidance';
import type { AttackKind, Defence, DueRoll, ListedRoll, RollPlan, RollRequest } from './rolls/checks';
import type { Span } from './time/time';

/** A number that the table can set by hand. */
export type Correction<C> = {
  key: string;
  label: string;
  value: number;
  min?: number;
  max?: number;
  adjust: (by: number) => Outcome<C>;
};

export type Outlook = {
  /** `down` cannot act. `danger` is at a limit, or will be soon if nothing changes. */
  state: 'down' | 'danger' | 'fine';
  /** Until passing out or running dry, awake and with nothing changed. Null if that is past or not in sight. */
  seconds: number | null;
  /** A limit that has been reached already: "One more passes out". */
  limit: string | null;
  words: string;
  /** Until the end of the day by which they owe meditation, if they do. */
  dayEndsIn?: number;
};

/** A timer that moves the game clock by the wall clock. */
type RunningTimer<C> = {
  /** Tells one run of a timer from another. */
  startedAt: number;
  /** Credits the time that has been sat by now. Null when none is owed. */
  credit: (() => Outcome<C>) | null;
};

/** All that code outside a system's folder may ask of it. */
export type SystemRules<C> = {
  /** The commands that only this system has: their union, and a handler for each type. */
  commands: { schema: v.VariantOptions<'type'>[number]; handlers: object };
  /** "Level 5 · Psychokinesis 3 · Telepathy 2". */
  headline(character: C): string;
  readings(character: C): Readings;
  /** How much each pool holds when full. */
  maximums(character: C): Readings;
  /** The damage that they carry, whatever their maximum now is. */
  wounds(character: C): number;
  /** Without psi, a character shows no psi meters or forecast. */
  hasPsi(character: C): boolean;
  isDead(character: C): boolean;
  /** The worst first. */
  conditions(character: C): Condition[];
  /** The names of what is being maintained or kept up. */
  holding(character: C): string[];
  outlook(character: C): Outlook;
  corrections(character: C): Correction<C>[];
  /** With `inCompany`, whoever cannot do the span's activity still lets the time go by. A preview gives no `roller`. */
  passTime(character: C, span: Span, inCompany?: boolean, roller?: Roller): Outcome<C>;
  adjustPool(character: C, quantity: Quantity, by: number): Outcome<C>;
  /** Ends one maintained power or kept-up ability. */
  release(character: C, id: string): Outcome<C>;
  /** Brings play into line after an edit of the sheet or the rulings. */
  reconcile(before: C, after: C): Aftermath<C>;
  timer(character: C, now: number): RunningTimer<C> | null;
  /** Stops any timer at what it has credited, for a character who comes back from a file, the bin or an undo. */
  pause(character: C): C;

  rolls(character: C): ListedRoll[];
  planRoll(character: C, request: RollRequest): RollPlan;
  roll(character: C, request: RollRequest, roller: Roller): Outcome<C>;
  dueRolls(character: C): DueRoll[];
  planDue(character: C, request: RollRequest): RollPlan;
  rollDue(character: C, request: RollRequest, roller: Roller): Outcome<C>;
  waveAway(character: C, key: string): Outcome<C>;

  /** The pounds carried, and what that does to the character: "Light encumbrance", or empty. */
  load(character: C): { weight: number; words: string };
  defences(character: C): Defence[];
  /** The one that an attack of this kind meets. */
  defenceAgainst(character: C, attack: AttackKind): Defence;
  /** The figures for particular attacks: touch AC, or DR against crushing. `of` labels the defence that each varies. */
  otherDefences(character: C): (Defence & { of: string })[];
  damageTypes: readonly DamageOption[];
  /** The values of `DamageRequest.kind` that make a difference to this character. Mostly there are none. */
  damageKinds(character: C): DamageOption[];
  healTypes: readonly DamageOption[];
  planDamage(character: C, request: DamageRequest): DamagePlan;
  damage(character: C, request: DamageRequest): Outcome<C>;
  planHeal(character: C, request: HealRequest): DamagePlan;
  heal(character: C, request: HealRequest): Outcome<C>;
  planAvoidance(target: C, request: LandRequest): AvoidancePlan;
  avoid(target: C, request: LandRequest, roller: Roller): Avoidance;

  /** For a system in which a roll can wait on its targets' defences: settles it, now that they are known. */
  afterLanding?(attacker: C, cause: string, hit: boolean): Outcome<C> | null;

  traits(character: C): readonly Trait[];
  /** What whoever applies a result to the character should bear in mind: "Undead: immune to mind-affecting powers". */
  targetReminders(character: C): string[];
  /** Those that powers hold, then those that were added. */
  effects(character: C): ListedEffect[];
  changeOptions: readonly ChangeOption[];
  commonEffects: readonly Effect[];

  /** Seconds in a round. */
  round: number;
  /** The higher `score` goes first, and then the higher `tieBreak`. */
  initiative(character: C, roller: Roller): { score: number; tieBreak: number; roll: Roll | null };
  /** These three leave play as it was when there is nothing to do. */
  startTurn(character: C): Outcome<C>;
  endTurn(character: C): Outcome<C>;
  setCombat(character: C, inCombat: boolean): Outcome<C>;
  /** Changes the day and hour that the character shows, and passes no time. */
  setClock(character: C, clock: number): Outcome<C>;
};
