import { diceName } from '~/rules/common/dice/dice';
import { counted, dotted, plus } from '~/rules/common/words';
import type { Ability, Power, PowerDefinition } from '~/rules/d20/psi/power';
import type { D20Attack } from '~/rules/d20/rolls/attack';
import type {} from '~/rules/d20/schema';

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const SAVE_NAMES: Record<NonNullable<Power['save']>, string> = {
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
};

type AnyPower = Omit<PowerDefinition, 'discipline'>;

const RANGE_NAMES = { personal: 'Personal', touch: 'Touch', unlimited: 'Unlimited' };

export const rangeName = (range: Power['range']): string =>
  typeof range === 'number' ? `${range} ft` : RANGE_NAMES[range];

export const costLine = ({ drain }: Pick<Power, 'drain'>): string =>
  drain === null ? 'Granted' : `Drain ${drain}`;

function rollName({ against, dc }: AnyPower): string {
  if (against === 'ac') return 'against AC';
  if (against === 'opposed') return 'opposed';
  return against === 'dc' && dc !== null ? `DC ${dc}` : '';
}

/** "25 ft · against AC". Given the save DC, it says "Will DC 12" in place of "Will save". */
export function powerLine(power: AnyPower, saveDc?: number): string {
  const save = power.save && `${SAVE_NAMES[power.save]} ${saveDc === undefined ? 'save' : `DC ${saveDc}`}`;
  const maintained = power.maintained && power.drain !== null && 'maintained';
  return dotted([rangeName(power.range), power.area, rollName(power), save, maintained]);
}

/** "1d4 + Ranks damage", "1d6 per 2 Ranks healing". */
export function effectLine(effect: NonNullable<Power['effect']>): string {
  const { perRanks, plusRanks, label, bonus } = effect;
  const per = perRanks && `per ${perRanks === 1 ? 'Rank' : counted(perRanks, 'Rank')}`;
  return [diceName(effect), per, plusRanks && '+ Ranks', bonus && plus('', bonus).trim(), label]
    .filter(Boolean)
    .join(' ');
}

/** "1d8 · 19–20/×2". */
export const attackLine = ({ damage, threat, multiplier, touch, ranged }: D20Attack): string =>
  dotted([
    damage.trim(),
    `${threat < 20 ? `${threat}–20` : 20}/×${multiplier}`,
    [ranged && 'ranged', touch && 'touch'].filter(Boolean).join(' '),
  ]);

/** Reads the label that a player gave some dice, such as "fire damage". Damage to a score is an effect, not a wound. */
export function whatDiceDo(label: string): 'lethal' | 'subdual' | 'hp' | 'temporary' | null {
  if (
    /\b(str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ability)\b/i.test(
      label,
    )
  )
    return null;
  if (/heal|cure/i.test(label)) return 'hp';
  if (/temporary/i.test(label)) return 'temporary';
  if (/subdual|non-?lethal/i.test(label)) return 'subdual';
  return /damage/i.test(label) ? 'lethal' : null;
}
