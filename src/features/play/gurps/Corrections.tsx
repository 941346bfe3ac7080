import type { ReactElement } from 'react';
import { type Correction, CorrectionSteppers } from '~/panels/CorrectionSteppers';
import { CripplingCheck } from '~/panels/gurps/CripplingCheck';
import { LIMITS } from '~/rules/common/limits';
import { QUANTITY_NAMES } from '~/rules/common/report';
import { adjustFailures, adjustPool } from '~/rules/gurps/adjust';
import { failuresOf } from '~/rules/gurps/attempt';
import { cripple, restore } from '~/rules/gurps/crippling';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { abilityById } from '~/rules/gurps/sheet';
import { conditions, isCrippled, maximums, minimums, POOLS, readings } from '~/rules/gurps/status';
import { act } from '~/store/actions';
import { Dialog } from '~/ui/Dialog';
import { Switch } from '~/ui/Field';
import { Notice, Overline } from '~/ui/Layout';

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

/** The table has the last word on every number. */
export function Corrections({
  character,
  onClose,
}: {
  character: GurpsCharacter;
  onClose: () => void;
}): ReactElement {
  const now = conditions(character);
  return (
    <Dialog title="Correct by hand" onClose={onClose}>
      <CorrectionSteppers character={character} corrections={correctionsFor(character)} />
      {now.length > 0 && <Notice tone="danger">{now.join(' · ')}</Notice>}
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
    </Dialog>
  );
}
