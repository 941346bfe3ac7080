import { type ReactElement, useState } from 'react';
import { DiceInput, useTypedDice } from '~/components/action/DiceInput';
import { Modifiers } from '~/components/action/Modifiers';
import { chance, percent } from '~/rules/common/dice/odds';
import type { NamedModifier } from '~/rules/common/rolls/modifiers';
import { figure } from '~/rules/common/words';
import { planCheck } from '~/rules/gurps/psi/crippling';
import type { GurpsCharacter } from '~/rules/gurps/schema';
import { dispatch } from '~/store/dispatch';
import { Button } from '~/ui/Button';
import { Select } from '~/ui/Field';
import { Notice, Row } from '~/ui/Layout';
import styles from './Use.module.css';

/** The Will roll that a critical failure calls for. Nothing while none is due. */
export function CripplingCheck({ character }: { character: GurpsCharacter }): ReactElement | null {
  const [pickedId, pick] = useState<string>();
  const [modifiers, setModifiers] = useState<NamedModifier[]>([]);
  const dice = useTypedDice(`${character.id} crippling`);
  const plan = planCheck(character, { modifiers });
  if (!plan) return null;
  const { abilities, level, odds } = plan;
  const ability = abilities.find(({ id }) => id === pickedId) ?? abilities[0];
  const roll = async (): Promise<void> => {
    const request = { abilityId: ability?.id, modifiers, dice: dice.typed };
    if (!(await dispatch(character.id, { type: 'rollCripplingCheck', ...request }))) return;
    dice.clear();
    setModifiers([]);
  };
  return (
    <Notice tone="danger" className={styles.check}>
      <p>
        <b>
          Crippling check: Will {figure(level.total)}, {percent(chance(odds))}
        </b>{' '}
        to keep {ability?.name ?? 'the ability'}.{' '}
        <span className="small">This is Mindkeep’s stand-in for the book’s rule.</span>
      </p>
      {abilities.length > 1 && (
        <Select
          label="Ability at stake"
          value={ability?.id}
          options={abilities.map(({ id, name }) => [id, name] as const)}
          onChange={pick}
        />
      )}
      <Row compact>
        <DiceInput label="Crippling dice" placeholder="3d6" {...dice.box('crippling')} />
        <Button look="primary" onClick={roll}>
          Roll Will
        </Button>
        <Button onClick={() => dispatch(character.id, { type: 'waiveCripplingCheck' })}>Waive</Button>
        <Modifiers
          character={character}
          rolls={[['crippling', 'The crippling check']]}
          value={modifiers}
          onChange={setModifiers}
        />
      </Row>
    </Notice>
  );
}
