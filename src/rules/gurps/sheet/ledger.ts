import { LIMITS } from '~/rules/common/data/limits';
import { refuse } from '~/rules/common/refusal';
import { add, type Modifier, type Sum, sum, sumOfSome } from '~/rules/common/rolls/modifiers';
import { counted } from '~/rules/common/words';
import { ATTRIBUTE_NAMES, type Attribute, type PsiPower } from '~/rules/gurps/psi/ability';
import type { GurpsCharacter, GurpsSheet } from '~/rules/gurps/schema';
import { levelsBought, TALENT_CAP } from './numbers';

export const LEVEL_COSTS = { energyReserve: 3, aptitude: 15, talent: 5, gestaltFamiliarity: 1 } as const;

/** The points for each level, and the attribute that it starts at if not at 10. */
export const ATTRIBUTE_COSTS: Record<Attribute, { cost: number; startsAt?: Attribute }> = {
  st: { cost: 10 },
  dx: { cost: 20 },
  iq: { cost: 20 },
  ht: { cost: 10 },
  will: { cost: 5, startsAt: 'iq' },
  per: { cost: 5, startsAt: 'iq' },
  hp: { cost: 2, startsAt: 'st' },
  fp: { cost: 3, startsAt: 'ht' },
  qn: { cost: 10 },
  qp: { cost: 3, startsAt: 'qn' },
};

export const ATTRIBUTES = Object.keys(ATTRIBUTE_COSTS) as Attribute[];

export function attributePoints(
  { attributes }: Pick<GurpsSheet, 'attributes'>,
  attribute: Attribute,
): number {
  const { cost, startsAt } = ATTRIBUTE_COSTS[attribute];
  return cost * (attributes[attribute] - (startsAt ? attributes[startsAt] : 10));
}

/** Sets an attribute. Those that start at it move along, so that what was bought in them stays bought. */
export function withAttribute(sheet: GurpsSheet, attribute: Attribute, score: number): GurpsSheet {
  const attributes = { ...sheet.attributes, [attribute]: score };
  for (const other of ATTRIBUTES.filter((key) => ATTRIBUTE_COSTS[key].startsAt === attribute)) {
    attributes[other] = Math.max(0, attributes[other] + score - sheet.attributes[attribute]);
  }
  return { ...sheet, attributes };
}

export const advantagePoints = (advantage: keyof typeof LEVEL_COSTS, levels: number): number =>
  levels * LEVEL_COSTS[advantage];

/** Points earned in play raise the budget. A negative award takes some back. */
export function awardPoints(sheet: GurpsSheet, points: number): GurpsSheet {
  const budget = sheet.budget + points;
  if (!Number.isInteger(points) || points === 0) refuse('Award a whole number of points.');
  if (Math.abs(budget) > LIMITS.amount) refuse(`A budget stops at ${LIMITS.amount} points.`);
  return { ...sheet, budget };
}

export type Ledger = { sections: (Sum & { label: string })[]; spent: number; left: number };

export function ledger(sheet: GurpsSheet): Ledger {
  const section = (label: string, lines: Modifier[]) => ({ label, ...sumOfSome(lines) });
  const rows = (all: { name: string; points: number }[]): Modifier[] =>
    all.map(({ name, points }) => ({ label: name, value: points }));
  const sections = [
    section(
      'Attributes',
      ATTRIBUTES.map((key) => ({ label: ATTRIBUTE_NAMES[key], value: attributePoints(sheet, key) })),
    ),
    section('Psi advantages', [
      { label: 'Energy Reserve', value: advantagePoints('energyReserve', sheet.energyReserve) },
      { label: 'Psionic Aptitude', value: advantagePoints('aptitude', sheet.aptitude) },
      ...sheet.powers.map((power) => ({
        label: `${power.name} Talent`,
        value: power.talent * LEVEL_COSTS.talent,
      })),
      { label: 'Gestalt Familiarity', value: sheet.gestaltFamiliarity ? LEVEL_COSTS.gestaltFamiliarity : 0 },
    ]),
    section('Abilities', rows(sheet.abilities)),
    section('Psi skills', rows(sheet.skills)),
    section('Techniques', rows(sheet.techniques)),
    section('Other traits', rows(sheet.otherTraits)),
    section('Other skills', rows(sheet.otherSkills)),
  ];
  const spent = add(sections.map((one) => one.total));
  return { sections, spent, left: sheet.budget - spent };
}

export const pointsSpent = ({ sections, spent }: Ledger): Sum => ({
  parts: sections.map(({ label, total }) => ({ label, value: total })),
  total: spent,
});

export const pointsLeft = (budget: number, { spent }: Ledger): Sum =>
  sum({ label: 'Budget', value: budget }, { label: 'Spent', value: -spent });

const usefulTalent = (power: PsiPower, aptitude: number): number =>
  Math.min(power.talent, Math.max(0, TALENT_CAP - aptitude));

/** The points in Talent levels that the cap makes worthless. */
export const wastedTalent = ({ powers, aptitude }: GurpsSheet): Sum =>
  sum(
    { label: 'Psionic Aptitude', value: Math.max(0, aptitude - TALENT_CAP) * LEVEL_COSTS.aptitude },
    ...powers.map((power) => ({
      label: `${power.name} Talent`,
      value: (power.talent - usefulTalent(power, aptitude)) * LEVEL_COSTS.talent,
    })),
  );

const withAptitude = (sheet: GurpsSheet, aptitude: number): GurpsSheet => ({
  ...sheet,
  aptitude,
  powers: sheet.powers.map((power) => ({ ...power, talent: usefulTalent(power, aptitude) })),
});

/**
 * Takes back the wasted levels and buys as much Aptitude as they pay for, counting the Talent levels that each
 * new level frees in turn. What is over goes back to the budget. No skill falls, and no more is spent than before.
 */
export function refundTalent(sheet: GurpsSheet): GurpsSheet {
  if (wastedTalent(sheet).total === 0) refuse('No Talent is wasted.');
  const { spent } = ledger(sheet);
  for (let aptitude = TALENT_CAP; aptitude > sheet.aptitude; aptitude--) {
    const raised = withAptitude(sheet, aptitude);
    if (ledger(raised).spent <= spent) return raised;
  }
  return withAptitude(sheet, Math.min(sheet.aptitude, TALENT_CAP));
}

/** What a GM might query. None of it stops play. */
export function buildWarnings({ sheet, role }: GurpsCharacter): string[] {
  const { left } = ledger(sheet);
  const wasted = wastedTalent(sheet).total;
  return [
    ...(left < 0 ? [`${counted(-left, 'point')} over the budget of ${sheet.budget}.`] : []),
    ...(wasted > 0
      ? [`${counted(wasted, 'point')} wasted: Aptitude and a Talent together give at most +${TALENT_CAP}.`]
      : []),
    ...sheet.powers
      .filter((power) => power.rare && role === 'pc')
      .map((power) => `${power.name} is a rare power, normally for NPCs.`),
    ...sheet.abilities
      .filter(({ level, levelCap }) => levelCap !== null && level > levelCap)
      .map(({ name, levelCap }) => `${name} is above its cap, and works at level ${levelCap}.`),
    ...sheet.skills
      .filter((skill) => skill.points === 0)
      .map((skill) => `The ${skill.name} skill has no points, and is rolled untrained.`),
    ...sheet.techniques
      .filter((technique) => levelsBought(technique) > technique.penalty)
      .map((technique) => `${technique.name} has more points than it can use: it cannot pass its skill.`),
  ];
}
