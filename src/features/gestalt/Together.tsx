import type { ReactElement } from 'react';
import { UsePanel } from '~/components/gurps/UsePanel';
import { useAbilityUse } from '~/components/gurps/useAbilityUse';
import { Explain } from '~/components/report/Explain';
import { LIMITS } from '~/rules/common/data/limits';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { lead, withTypedLevel } from '~/rules/gurps/gestalt/lead';
import { membershipOf } from '~/rules/gurps/gestalt/membership';
import { type LevelPlan, type PooledAbility, planLevel } from '~/rules/gurps/gestalt/pooled-level';
import type { Ability } from '~/rules/gurps/psi/ability';
import type { UseRequest } from '~/rules/gurps/psi/use-plan';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { typing } from '~/store/engine/typing';
import { changeGestalt, reviseGestalt } from '~/store/gestalt/gestalts';
import { Select } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import styles from './Gestalt.module.css';

/** Past this many, the others' total stands for them. */
const MOST_TERMS = 4;

function levelWords({ leader, lenders, lent, ruling }: LevelPlan): string {
  if (ruling === 'typed') return 'The GM names the level';
  if (lenders.length === 0) return 'Nobody else who joined has it';
  const terms = lenders.length > MOST_TERMS ? lent : lenders.map((other) => other.level).join(' + ');
  return `Leader ${leader.level}, plus ${ruling === 'half' ? 'half of ' : ''}${terms}`;
}

type LeaderProps = {
  character: GurpsCharacter;
  ability: Ability;
  level: number;
  onUse: (request: UseRequest) => Promise<unknown>;
};

function LeaderUse({ character, ability, level, onUse }: LeaderProps): ReactElement | undefined {
  const using = useAbilityUse(character, ability, level);
  return using && <UsePanel character={character} using={using} onUse={onUse} />;
}

type Props = {
  group: GestaltGroup;
  onLeader: (memberId: string) => unknown;
  abilities: PooledAbility[];
  pooled: PooledAbility;
  onPick: (name: string) => void;
};

/** Picks an ability and who leads it, and uses it at the gestalt's level. */
export function Together({ group, onLeader, abilities, pooled, onPick }: Props): ReactElement {
  const { name, holders } = pooled;
  const plan = planLevel(group, membershipOf(group).joined, pooled);
  const { leader, ability, ruling, typed, level } = plan;
  return (
    <>
      <div className={styles.pair}>
        <Select
          label="Use together"
          value={name}
          options={abilities.map((one) => [one.name, one.name] as const)}
          onChange={onPick}
        />
        <Select
          label="Leader"
          value={leader.id}
          options={holders.map((holder) => [holder.id, holder.name] as const)}
          onChange={onLeader}
        />
      </div>
      <Row spread className={styles.gain}>
        <Explain title="The gestalt’s level" sum={level} base topic="ruling-10-a-gestalts-level">
          <b className="muted">{leader.level}</b> to <b>{level.total}</b>
        </Explain>
        {ruling === 'typed' && leader.here ? (
          <Stepper
            label="GM’s level"
            value={typed}
            start={leader.level + 1}
            max={LIMITS.score}
            onChange={(typed: number | null) =>
              reviseGestalt(
                group,
                'the GM’s level',
                (gestalt) => withTypedLevel(gestalt, name, typed),
                typing(name),
              )
            }
          />
        ) : (
          <p className="muted small">{levelWords(plan)}</p>
        )}
      </Row>
      {leader.character && ability ? (
        <LeaderUse
          key={leader.id}
          character={leader.character}
          ability={ability}
          level={level.total}
          onUse={(use) =>
            changeGestalt(group, name, (latest) => lead(latest, { name, leaderId: leader.id, use }))
          }
        />
      ) : (
        <Notice tone="info">
          {leader.name} pays and rolls on their own sheet, with {name} at level {level.total}.
          {leader.guest && ` There they pick ${name}, tap More, and set “Level from a gestalt that I lead”.`}
        </Notice>
      )}
    </>
  );
}
