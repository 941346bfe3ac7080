import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { SmallMeter } from './SmallMeter';
import styles from './Vitals.module.css';

type Props = { character: Character };

/** Time changes everyone at a table, and moves the meters of only a few. */
const readAlike = ({ character: a }: Props, { character: b }: Props): boolean =>
  a.sheet === b.sheet &&
  isEqual(rulesOf(a).readings(a), rulesOf(b).readings(b)) &&
  isEqual(rulesOf(a).maximums(a), rulesOf(b).maximums(b));

/** The small meters of either system: for the roster, the table and a character's pages other than Play. */
export const Vitals = memo(function Vitals({ character }: Props): ReactElement {
  const rules = rulesOf(character);
  const { PsiMeters } = screensOf(character);
  const { hp = 0 } = rules.readings(character);
  const { hp: most = 0 } = rules.maximums(character);
  return (
    <div className={styles.vitals}>
      {rules.hasPsi(character) && <PsiMeters character={character} />}
      <SmallMeter quantity="hp" value={hp} max={most} bar />
    </div>
  );
}, readAlike);
