import { typedTotal } from '~/components/action/DiceInput';
import type { Character } from '~/rules/character';
import type { LandRequest } from '~/rules/common/rolls/avoidance';
import type { Offer } from '~/rules/common/rolls/offer';
import { hasTheirDice, withoutTheirDice } from '~/rules/common/rolls/offer';
import type { LandingPlan } from '~/rules/landing';
import { planLanding } from '~/rules/landing';
import { useKeptState } from '~/ui/useKeptState';
import { targetOfSwing } from './useAim';

/** What the table says of one landing: who, their roll and real dice, and whatever the GM changes. */
export type Answer = Pick<LandRequest, 'roll' | 'situations' | 'amounts'> & {
  text?: string;
  targetId?: string;
  negates?: boolean;
};

/** One offer on one target. */
export type LandingLine = {
  key: string;
  target: Character;
  answer: Answer;
  onAnswer: (answer: Answer) => void;
  request: LandRequest;
  plan: LandingPlan;
  /** How they would stand with their usual roll. */
  usual: LandingPlan;
};

export type Aimed = {
  /** Tells this result from any other, so that the answers to it outlast a reload. */
  keptAs: string;
  offers: Offer[];
  targets: Character[];
  swingIds?: Record<number, string>;
};

function requestOf(offer: Offer, { roll, situations, amounts, text = '', negates }: Answer): LandRequest {
  const save = offer.save && negates !== undefined && { save: { ...offer.save, negates } };
  return { offer: { ...offer, ...save }, roll, situations, amounts, dice: { main: typedTotal(text) } };
}

/** A result lands on every target, and each roll of a full attack on one. Each line starts where those above leave its target. */
export function useLandings({ keptAs, offers, targets, swingIds = {} }: Aimed): LandingLine[] {
  const [answers, setAnswers] = useKeptState<Record<string, Answer>>(`landing ${keptAs}`, {}, 'evening');
  const pairs = offers.flatMap((offer) => {
    if (offer.swing === undefined) {
      return targets.map((target, i) => ({
        key: target.id,
        target,
        offer: i === 0 ? offer : withoutTheirDice(offer),
      }));
    }
    const key = `swing ${offer.swing}`;
    const target = targetOfSwing(targets, answers[key]?.targetId ?? swingIds[offer.swing]);
    return target ? { key, target, offer } : [];
  });
  const sofar = new Map<string, Character>();
  return pairs.map(({ key, target, offer }) => {
    const answer = answers[key] ?? {};
    const request = requestOf(offer, answer);
    const now = sofar.get(target.id) ?? target;
    const plan = planLanding(now, request);
    sofar.set(target.id, plan.after);
    return {
      key,
      target,
      answer,
      onAnswer: (given) => setAnswers((all) => ({ ...all, [key]: { ...all[key], ...given } })),
      request,
      plan,
      usual: answer.roll === undefined ? plan : planLanding(now, { ...request, roll: undefined }),
    };
  });
}

/** Whether applying it would roll or change anything. */
export const isPending = ({ usual, request: { offer } }: LandingLine): boolean =>
  usual.reaches && (!hasTheirDice(offer) || !!(usual.roll ?? usual.damage ?? offer.effect ?? offer.rider));
