import { isEqual } from 'es-toolkit';
import { memo, type ReactElement } from 'react';
import { PinnedModifiers, type Pinner } from '~/components/action/Modifiers';
import { Situations } from '~/components/action/Situations';
import type { RollName } from '~/rules/common/rolls/modifiers';
import { dispatch } from '~/store/dispatch';
import { Button, Chip } from '~/ui/Button';
import type { Option } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import { AttemptChips } from './Attempt';
import type { AbilityUse } from './useAbilityUse';

const ROLLS: Option<RollName>[] = [
  ['main', 'The skill roll'],
  ['effort', 'The extra effort roll'],
  ['opponent', 'The resistance'],
];

type Props = Pick<AbilityUse, 'request' | 'choose'> &
  Pick<AbilityUse['plan'], 'situational'> & {
    character: Pinner;
    techniques: readonly { id: string; name: string }[];
    inCombat: boolean;
    isRolled: boolean;
    mayBeTrivial: boolean;
    onOpen: (dialog: 'effort' | 'jam' | 'more') => void;
  };

/** An ability's one-tap choices. Using it seldom changes them. */
export const UseChips = memo(function UseChips({
  character,
  techniques,
  inCombat,
  isRolled,
  mayBeTrivial,
  situational,
  request,
  choose,
  onOpen,
}: Props): ReactElement {
  return (
    <Row compact>
      <Chip on={!!request.effort} onClick={() => onOpen('effort')}>
        Extra effort
      </Chip>
      {techniques.map(({ id, name }) => (
        <Chip
          key={id}
          on={id === request.techniqueId}
          onClick={() => choose({ techniqueId: id === request.techniqueId ? null : id })}
        >
          {name}
        </Chip>
      ))}
      {/* A gestalt uses abilities; it does not jam. */}
      {request.baseLevel === undefined && <Button onClick={() => onOpen('jam')}>Jam</Button>}

      <Button onClick={() => onOpen('more')}>More</Button>
      <Chip on={inCombat} onClick={() => dispatch(character.id, { type: 'setCombat', inCombat: !inCombat })}>
        In combat
      </Chip>
      {isRolled && (
        <>
          <Situations
            offered={situational}
            value={request.situations}
            onChange={(situations) => choose({ situations })}
          />
          {mayBeTrivial && (
            <Chip on={!!request.trivial} onClick={() => choose({ trivial: !request.trivial })}>
              Trivial
            </Chip>
          )}
          <AttemptChips character={character} rolls={ROLLS} request={request} choose={choose} />
        </>
      )}
      <PinnedModifiers character={character} />
    </Row>
  );
}, isEqual);
