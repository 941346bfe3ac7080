import type { ReactElement } from 'react';
import { CripplingCheck } from '~/components/gurps/CripplingCheck';
import { LIMITS } from '~/rules/common/limits';
import { QUANTITY_NAMES } from '~/rules/common/report';
import { adjustFailures, adjustPool } from '~/rules/gurps/adjust';
import { failuresOf } from '~/rules/gurps/attempt';
import { cripple, restore } from '~/rules/gurps/crippling';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { isCrippled, maximums, minimums, POOLS, readings } from '~/rules/gurps/status';
import { act } from '~/store/actions';
import { Switch } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { type Correction, CorrectionDialog } from '../CorrectionDialog';

const correctionsFor = ({ sheet, play }: GurpsCharacter): Correction<'gurps'>[] => [
  ...POOLS.map(
    (pool): Correction<'gurps'> => ({
      label: `Current ${QUANTITY_NAMES[pool]}`,
      read: (c) => readings(c)[pool],
      adjust: (c, by) => adjustPool(c, pool, by),
      min: minimums(sheet)[pool],
      max: maximums(sheet)[pool],
    }),
  ),
  ...play.failures.map(
    ({ abilityId }): Correction<'gurps'> => ({
      label: `Failures in a row with ${abilityById(sheet, abilityId).name}`,
      read: (c) => failuresOf(c, abilityId),
      adjust: (c, by) => adjustFailures(c, abilityId, by),
      max: LIMITS.score,
    }),
  ),
];

export function Corrections({
  character,
  onClose,
}: {
  character: GurpsCharacter;
  onClose: () => void;
}): ReactElement {
  return (
    <CorrectionDialog character={character} corrections={correctionsFor(character)} onClose={onClose}>
      <CripplingCheck character={character} />
      {character.sheet.abilities.length > 0 && <Overline>Crippled</Overline>}
      {character.sheet.abilities.map(({ id, name }) => (
        <Switch
          key={id}
          label={name}
          on={isCrippled(character, id)}
          onChange={(on) => act(character, (c) => (on ? cripple(c, id, null) : restore(c, id)))}
        />
      ))}
    </CorrectionDialog>
  );
}
