import { memo, type ReactElement } from 'react';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { ATTRIBUTE_NAMES, type Attribute } from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { ATTRIBUTES, advantagePoints, attributePoints } from '~/rules/gurps/sheet/ledger';
import { pointsWords } from '~/rules/gurps/sheet/words';
import { Stepper } from '~/ui/Stepper';

/** These can be as large as a pool. */
const LARGE: readonly Attribute[] = ['st', 'hp', 'fp', 'qp'];

export const ADVANTAGE_NAMES = { energyReserve: 'Energy Reserve', aptitude: 'Psionic Aptitude' } as const;
export type Advantage = keyof typeof ADVANTAGE_NAMES;

type Props = Pick<GurpsSheet, 'attributes' | Advantage> & {
  onAttribute: (attribute: Attribute, score: number) => unknown;
  onAdvantage: (advantage: Advantage, levels: number) => unknown;
};

/** GURPS attributes, pools and Aptitude, each with what it costs. */
export const Attributes = memo(function Attributes({
  onAttribute,
  onAdvantage,
  ...sheet
}: Props): ReactElement {
  return (
    <Tiles>
      {ATTRIBUTES.map((key) => (
        <Stepper
          key={key}
          layout="tile"
          label={ATTRIBUTE_NAMES[key]}
          note={pointsWords(attributePoints(sheet, key))}
          max={LARGE.includes(key) ? LIMITS.amount : LIMITS.score}
          value={sheet.attributes[key]}
          onChange={(score: number) => onAttribute(key, score)}
        />
      ))}
      {(['energyReserve', 'aptitude'] as const).map((key) => (
        <Stepper
          key={key}
          layout="tile"
          label={ADVANTAGE_NAMES[key]}
          note={pointsWords(advantagePoints(key, sheet[key]))}
          max={key === 'aptitude' ? LIMITS.score : LIMITS.amount}
          value={sheet[key]}
          onChange={(levels: number) => onAdvantage(key, levels)}
        />
      ))}
    </Tiles>
  );
});
