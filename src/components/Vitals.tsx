import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { screensOf } from './systems';

type Props = { character: Character };

/** Time changes everyone at a table, and moves the meters of only a few. */
const readAlike = ({ character: a }: Props, { character: b }: Props): boolean =>
  a.sheet === b.sheet && isEqual(rulesOf(a).readings(a), rulesOf(b).readings(b));

/** The small meters of either system: for the roster, the table and a character's pages other than Play. */
export const Vitals = memo(function Vitals({ character }: Props): ReactElement {
  const { PsiMeters } = screensOf(character);
  return <PsiMeters character={character} />;
}, readAlike);
