import type { ReactElement } from 'react';
import { PoolStepper } from '~/components/character/PoolStepper';
import { usePickedId } from '~/components/character/useSelection';
import styles from '~/components/meters/PsiGauge.module.css';
import { maximums, psiLeft, readings } from '~/rules/gurps/play/status';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { rulesOf } from '~/rules/systems';
import { Gauge } from '~/ui/Gauge';
import { PoolForecast } from './PoolForecast';
import { poolsOf, psiScale } from './pool-bands';
import { useAbilityUse } from './useAbilityUse';

/** QP and the Energy Reserve, with the picked ability's cost ghosted on. */
export function PoolGauge({ character }: { character: GurpsCharacter }): ReactElement {
  const [abilityId] = usePickedId(character, 'power');
  const ability = character.sheet.abilities.find(({ id }) => id === abilityId);
  const plan = useAbilityUse(character, ability)?.plan;
  const scale = psiScale(character, plan?.refusal ? undefined : plan?.payment.from);
  const left = readings(character);
  const most = maximums(character.sheet);
  return (
    <>
      {rulesOf(character).hasPsi(character) ? (
        <div className={styles.dial}>
          <Gauge {...scale}>
            <b className={styles.total}>{psiLeft(character)}</b>
            <p className={styles.scale}>
              of {scale.limit} QP{most.reserve > 0 && ' and Reserve'}
            </p>
          </Gauge>
        </div>
      ) : (
        <p className={styles.noPsi}>No psi abilities yet</p>
      )}
      <div className={styles.pools}>
        {poolsOf(character).map((pool) => (
          <PoolStepper
            key={pool}
            characterId={character.id}
            quantity={pool}
            value={left[pool]}
            max={most[pool]}
          />
        ))}
        <PoolForecast character={character} />
      </div>
    </>
  );
}
