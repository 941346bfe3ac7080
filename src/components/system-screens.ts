import type { ComponentType } from 'react';
import type { Quantity } from '~/rules/common/report';
import type { RollRequest } from '~/rules/common/rolls/checks';
import type { Clock } from './time/clock';

/** A power or ability in a list. `tag` is what it costs or how it stands, in the colour token `colour`. */
export type PowerLine = {
  id: string;
  name: string;
  detail: string;
  tag: string;
  colour: string;
  held?: boolean;
};

/** A d20 discipline or a GURPS power. `name` picks its emblem. */
export type PowerGroup = { id: string; name: string; title: string; powers: PowerLine[] };

/** A maintained power or a kept-up ability. `id` is what `release` takes. */
export type HeldLine = { id: string; name: string; details: (string | false | null | undefined)[] };

export type RollOptionsProps = { request: RollRequest; choose: (choices: Partial<RollRequest>) => void };

type Part<C> = ComponentType<{ character: C }>;

/** What the shared screens ask of a system. */
export type SystemScreens<C> = {
  /** What its characters can do with their time besides stay awake and sleep. */
  activities: Clock['offers'];
  /** The pools besides hit points that a tap can change by one. */
  pools(character: C): Quantity[];
  /** Damage goes through DR and a multiplier, which can be changed before it is applied. */
  hasArmour: boolean;
  powerGroups(character: C): PowerGroup[];
  held(character: C): HeldLine[];
  /** Odds, options and Activate for one power or ability. */
  PowerPanel: ComponentType<{ character: C; powerId: string }>;
  /** What a roll from the sheet asks in this system alone. */
  RollOptions?: ComponentType<RollOptionsProps>;
  /** The large gauge of the play page, with its pools and forecast. */
  PsiGauge: Part<C>;
  /** What follows the powers on the play page. */
  AfterPowers?: Part<C>;
  /** Small meters for what psi draws on. */
  PsiMeters: Part<C>;
  /** Controls for its conditions, under the numbers in Correct by hand. */
  Corrections: Part<C>;
  /** What else it lists beside the powers being held. */
  Troubles: Part<C>;
  /** How someone who is down gets up again. */
  WayBack: Part<C>;
};
