import { LIMITS } from '~/rules/common/data/limits';
import { D20 } from '~/rules/common/dice/dice';
import { type Odds, oddsOf } from '~/rules/common/dice/odds';
import { modifiersFor, type NamedModifier, type Sum, sum } from '~/rules/common/rolls/modifiers';
import { distractionsBrought } from '~/rules/d20/body/roll-changes';
import { beats, plainCheck } from '~/rules/d20/rolls/check-odds';
import { bonusFor, concentrationRoll } from '~/rules/d20/rolls/sheet-rolls';
import type { D20Character } from '~/rules/d20/schema';
import type { Power } from './power';

/** `asks` names the number that the player must give, which is divided by `per` and added to `dc`. */
type DistractionRule = { label: string; dc: number; asks?: string; per?: number };

const RULES = {
  damage: { label: 'Damage', dc: 10, asks: 'Damage taken' },
  continuousDamage: { label: 'Continuous damage', dc: 10, asks: 'Damage taken', per: 2 },
  spell: { label: 'Distracting spell', dc: 0, asks: 'Its save DC' },
  vigorousMotion: { label: 'Vigorous motion', dc: 10 },
  violentMotion: { label: 'Violent motion', dc: 15 },
  extremeMotion: { label: 'Extreme motion', dc: 20 },
  rain: { label: 'Rain or sleet', dc: 5 },
  hail: { label: 'Hail or debris', dc: 10 },
  entangled: { label: 'Entangled', dc: 15 },
  grappled: { label: 'Grappled', dc: 20 },
  defensive: { label: 'Acting defensively', dc: 15 },
};

export type DistractionKind = keyof typeof RULES;
export const DISTRACTIONS: Record<DistractionKind, DistractionRule> = RULES;
export type Distraction = { kind: DistractionKind; amount?: number };

export type ConcentrationPlan = { bonus: Sum; dc: Sum; odds: Odds };

/** Damage taken since the clock last moved is offered as the next activation's distraction. So is a condition's. */
export function offeredDistraction(character: D20Character): Distraction | null {
  const { recentDamage } = character.play;
  if (recentDamage > 0) return { kind: 'damage', amount: Math.min(recentDamage, LIMITS.score) };
  const kind = distractionsBrought(character).find((key): key is DistractionKind => key in RULES);
  return kind ? { kind } : null;
}

export function planConcentration(
  character: D20Character,
  power: Power,
  { kind, amount = 0 }: Distraction,
  named: readonly NamedModifier[],
  situations?: readonly string[],
): ConcentrationPlan {
  const rule = DISTRACTIONS[kind];
  const bonus = bonusFor(
    character,
    concentrationRoll(character),
    [{ label: 'Psionic focus', value: 5 }, ...modifiersFor('concentration', named)],
    situations,
  );
  const dc = sum(
    { label: rule.label, value: rule.dc + (rule.asks ? Math.floor(amount / (rule.per ?? 1)) : 0) },
    { label: 'Half the required Rank', value: Math.floor(power.rank / 2) },
  );
  const check = plainCheck('dc', bonus, dc.total);
  return { bonus, dc, odds: oddsOf(D20, (natural) => beats(check, natural, dc.total)) };
}
