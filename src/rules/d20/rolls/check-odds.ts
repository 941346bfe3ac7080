import { LIMITS } from '~/rules/common/data/limits';
import { D20 } from '~/rules/common/dice/dice';
import { type Odds, oddsOf, oddsOfContest } from '~/rules/common/dice/odds';
import { modifiersFor, type NamedModifier, type Sum, sum, sumOfSome } from '~/rules/common/rolls/modifiers';
import { storable } from '~/rules/d20/play/bounds';
import type { ActivationRequest } from '~/rules/d20/psi/activation-request';
import { FAMILIARITY } from '~/rules/d20/psi/familiarity';
import type { Power } from '~/rules/d20/psi/power';
import { rollBonus } from '~/rules/d20/psi/power-numbers';
import type { D20Character } from '~/rules/d20/schema';

const DC_LABELS = { ac: 'Target AC', dc: 'DC', save: 'DC', opposed: "Opponent's total" };

/** A roll of the d20, for a power or from the sheet, before any die falls. */
export type Check = {
  against: keyof typeof DC_LABELS;
  bonus: Sum;
  take: 10 | 20 | null;
  tiesSucceed: boolean;
  /** The number to beat, when it is known. */
  dc: Sum | null;
  /** What is added to the opponent's d20, when that is still to be rolled. */
  opponent: Sum | null;
};

export type CheckPlan = Check & {
  against: 'ac' | 'dc' | 'opposed';
  /** Null with nothing to beat: the player will say whether it worked. */
  odds: Odds | null;
  /** The lowest face that succeeds against a known DC, if any does. */
  needs: number | null;
  /** What familiarity and named modifiers add to the number to beat, whoever's that is. */
  handicap: number;
};

/** A roll that is not psionic, and so need only meet its DC. */
export const plainCheck = (against: Check['against'], bonus: Sum, dc: number | null): Check => ({
  against,
  bonus,
  take: null,
  tiesSucceed: true,
  dc: dc === null ? null : sum({ label: DC_LABELS[against], value: dc }),
  opponent: null,
});

/** Whether it succeeds whatever the DC, or null if that depends on the DC. */
export const automatic = ({ against, take }: Check, natural: number): boolean | null =>
  (against === 'ac' || against === 'save') && !take && (natural === 1 || natural === 20)
    ? natural === 20
    : null;

/** For an offer: the highest AC that a roll hits, unless it hits or misses any. */
export const hitsAc = (check: Check, natural: number): { hitsAc?: number } =>
  check.against === 'ac' && automatic(check, natural) === null
    ? { hitsAc: storable(natural + check.bonus.total - (check.tiesSucceed ? 0 : 1), -LIMITS.amount) }
    : {};

export function beats(check: Check, natural: number, dc: number): boolean {
  const total = natural + check.bonus.total;
  return automatic(check, natural) ?? (total > dc || (total === dc && check.tiesSucceed));
}

export function chances(check: Check): Pick<CheckPlan, 'odds' | 'needs'> {
  const { dc, opponent, take } = check;
  if (dc) {
    const odds = oddsOf(D20, (natural) => beats(check, take ?? natural, dc.total));
    return { odds, needs: odds.ways > 0 && !take ? D20.sides + 1 - odds.ways : null };
  }
  const odds =
    opponent && oddsOfContest(D20, (mine, theirs) => beats(check, take ?? mine, theirs + opponent.total));
  return { odds, needs: null };
}

/** Null if the power rolls against nothing. */
export function planCheck(
  character: D20Character,
  power: Power,
  request: ActivationRequest,
  named: readonly NamedModifier[],
): CheckPlan | null {
  const against = power.against === 'optional' ? (request.against ?? 'nothing') : power.against;
  if (against === 'nothing') return null;
  const row = FAMILIARITY.find(({ dc }) => dc === request.familiarity);
  const familiarity = row && power.familiarity && { label: row[power.familiarity], value: row.dc };
  const theirs = against === 'opposed' ? modifiersFor('opponent', named) : [];
  const given = request.dc ?? (against === 'dc' ? power.dc : null);
  const opposing = against === 'opposed' && given === null ? (request.opponentBonus ?? null) : null;
  const check: Check = {
    against,
    bonus: rollBonus(character, power, { ...request, against }, named),
    take: request.take ?? null,
    tiesSucceed: character.rulings.tiesSucceed,
    dc: given === null ? null : sum({ label: DC_LABELS[against], value: given }, familiarity, ...theirs),
    opponent:
      opposing === null ? null : sum({ label: "Opponent's bonus", value: opposing }, familiarity, ...theirs),
  };
  return { ...check, against, ...chances(check), handicap: sumOfSome([familiarity, ...theirs]).total };
}
