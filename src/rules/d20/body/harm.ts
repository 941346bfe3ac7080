import { uniq, upperFirst } from 'es-toolkit';
import { type DamageOption, type DamagePlan, type DamageRequest, WEAPON } from '~/rules/common/body/damage';
import { inForce, situationOf, situationsOf } from '~/rules/common/effects/change-index';
import type { ChangesTo, LabelledChange } from '~/rules/common/effects/effects';
import { signed } from '~/rules/common/words';
import { storable } from '~/rules/d20/play/bounds';
import type { D20Character } from '~/rules/d20/schema';
import { affectedSheet } from './affected-sheet';

/** What a hit comes to, once the target's traits have had their say. */
export type Harm = { lethal: number; subdual: number; lines: DamagePlan['lines'] };

const BY_ENERGY = ['resistance', 'immunity', 'vulnerability'] as const;
const WARDS = ['reduction', ...BY_ENERGY, 'regeneration', 'lifeless'] as const;

const FILLERS = new Set(['and', 'or', 'damage', 'weapon', 'weapons', 'energy', 'effects']);

/** The words that could name an energy: "Fire and lightning damage" has "fire" and "electricity". */
const energiesIn = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? [])
    .filter((word) => !FILLERS.has(word))
    .map((word) => (/^(electric|lightning)/.test(word) ? 'electricity' : word));

const names = ({ which }: LabelledChange, kind: string): boolean =>
  energiesIn(kind).some((energy) => energiesIn(which).includes(energy));

/** The chip that says a hit gets past damage reduction or regeneration. */
function bypassOf({ to, label, which }: LabelledChange): string | null {
  if (/\p{L}/u.test(which)) return situationOf({ label, when: `bypassed: ${which}` });
  // Nothing gets past "DR 5/–", but a block that says only "Regeneration 5" has left it to the GM.
  return to === 'regeneration' ? situationOf({ label, when: 'bypassed' }) : null;
}

const strongest = (changes: LabelledChange[]): LabelledChange | undefined =>
  changes.toSorted((a, b) => b.value - a.value)[0];

const partsOf = ({ amount, kind = '', extra = [] }: DamageRequest): { amount: number; kind: string }[] => [
  { amount, kind },
  ...extra,
];

export function harmFrom(character: D20Character, request: DamageRequest): Harm {
  const { changesTo } = affectedSheet(character);
  const { situations = [] } = request;
  const standing = (to: (typeof WARDS)[number]): LabelledChange[] => inForce(changesTo, to, situations);
  const holds = (change: LabelledChange): boolean => !situations.includes(bypassOf(change) ?? '');
  const harm: Harm = { lethal: 0, subdual: 0, lines: [] };
  const say = ({ label }: LabelledChange, value: string): unknown => harm.lines.push({ label, value });
  // Reduction and resistance come off a hit once, however many parts it has.
  const used = new Map<LabelledChange, number>();

  for (const { amount, kind } of partsOf(request)) {
    let left = amount;
    const against = (to: (typeof BY_ENERGY)[number]): LabelledChange | undefined =>
      strongest(standing(to).filter((change) => names(change, kind)));
    const move = (change: LabelledChange, by: number): void => {
      left += by;
      if (by !== 0) say(change, signed(by));
    };
    const immunity = against('immunity');
    if (immunity) move(immunity, -left);
    const vulnerability = against('vulnerability');
    if (vulnerability) move(vulnerability, Math.floor(left / 2));
    const ward = kind === WEAPON ? strongest(standing('reduction').filter(holds)) : against('resistance');
    if (ward) {
      const stopped = Math.max(0, Math.min(left, ward.value - (used.get(ward) ?? 0)));
      used.set(ward, stopped + (used.get(ward) ?? 0));
      move(ward, -stopped);
    }
    const regeneration = standing('regeneration').find((change) => holds(change) && !names(change, kind));
    if (regeneration && left > 0 && request.type !== 'subdual') say(regeneration, `${left} taken as subdual`);
    const into = regeneration || request.type === 'subdual' ? 'subdual' : 'lethal';
    harm[into] = storable(harm[into] + left);
  }

  const [lifeless] = standing('lifeless');
  if (lifeless && harm.subdual > 0) {
    say(lifeless, 'takes no subdual damage');
    harm.subdual = 0;
  }
  return harm;
}

/** What could be tapped to change this hit. */
export function harmSituations(character: D20Character, request: DamageRequest): string[] {
  const { changesTo } = affectedSheet(character);
  const kinds = partsOf(request).map(({ kind }) => kind);
  const reductions = kinds.includes(WEAPON) ? changesTo.every('reduction') : [];
  const regenerations = changesTo
    .every('regeneration')
    .filter((change) => request.type !== 'subdual' && !kinds.every((kind) => names(change, kind)));
  const bypassable = [...reductions, ...regenerations];
  const byEnergy = energyWards(changesTo).filter((change) => kinds.some((kind) => names(change, kind)));
  return uniq([
    ...bypassable.flatMap((change) => bypassOf(change) ?? []),
    ...situationsOf([...bypassable, ...byEnergy]),
  ]);
}

const energyWards = (changes: ChangesTo): LabelledChange[] => BY_ENERGY.flatMap((to) => changes.every(to));

/** A weapon, each energy that the character's traits name, and anything else. */
export function damageKinds(character: D20Character): DamageOption[] {
  const { changesTo } = affectedSheet(character);
  const energies = uniq(
    energyWards(changesTo).flatMap(({ which }) =>
      which
        .toLowerCase()
        .split(/,| and | or /)
        .map((words) => words.trim()),
    ),
  ).filter(Boolean);
  if (energies.length === 0 && changesTo.every('reduction').length === 0) return [];
  return [
    { key: WEAPON, label: 'Weapon' },
    ...energies.map((key) => ({ key, label: upperFirst(key) })),
    { key: '', label: 'Other' },
  ];
}
