import { memo, type ReactElement } from 'react';
import { bind, type EditorProps, optionsOf } from '~/components/editors/editor';
import { CheckedField, Tiles } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { LIMITS } from '~/rules/common/data/limits';
import { formulaProblem } from '~/rules/common/dice/parse-formula';
import { signed } from '~/rules/common/words';
import type { D20Attack } from '~/rules/d20/rolls/attack';
import type { D20Sheet, D20Skill } from '~/rules/d20/schema';
import { ABILITY_NAMES, attackLine } from '~/rules/d20/sheet/words';
import { Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { RowList } from '../RowList';
import type { Revise } from '../revise';
import type { RowData } from '../SheetRow';

const BONUS = { layout: 'tile', label: 'Total bonus', min: -LIMITS.score, max: LIMITS.score } as const;

function KeyAbility(props: EditorProps<Pick<D20Skill, 'ability'>>): ReactElement {
  return (
    <>
      <Select
        label="Key ability"
        options={[[null, 'None'], ...optionsOf(ABILITY_NAMES)]}
        {...bind(props).picked('ability')}
      />
      <p className="muted small">The total already includes it. An effect on this ability moves the roll.</p>
    </>
  );
}

function SkillFields(props: EditorProps<D20Skill>): ReactElement {
  const { typed } = bind(props);
  return (
    <>
      <NameField {...typed('name')} />
      <Stepper {...BONUS} {...typed('bonus')} />
      <KeyAbility {...props} />
    </>
  );
}

function AttackFields(props: EditorProps<D20Attack>): ReactElement {
  const { typed } = bind(props);
  return (
    <>
      <NameField {...typed('name')} />
      <CheckedField
        label="Damage"
        placeholder="1d8 + 2"
        problem={(text) => (text.trim() ? formulaProblem(text) : null)}
        {...typed('damage')}
      />
      <Tiles>
        <Stepper {...BONUS} {...typed('bonus')} />
        <Stepper layout="tile" label="Critical threat from" min={2} max={20} {...typed('threat')} />
        <Stepper layout="tile" label="Critical multiplier" min={1} max={10} {...typed('multiplier')} />
      </Tiles>
      <KeyAbility {...props} />
    </>
  );
}

const skillRow = ({ id, name, bonus, ability }: D20Skill): RowData => ({
  id,
  name,
  detail: ability ? ABILITY_NAMES[ability] : '',
  tag: signed(bonus),
  colour: 'plain',
});

const attackRow = (attack: D20Attack): RowData => ({ ...skillRow(attack), detail: attackLine(attack) });

type Props = Pick<D20Sheet, 'skills' | 'attacks'> & { revise: Revise<D20Sheet> };

export const RollLists = memo(function RollLists({ skills, attacks, revise }: Props): ReactElement {
  return (
    <>
      <RowList
        list="attacks"
        rows={attacks}
        revise={revise}
        title="Attacks"
        noun="attack"
        empty="Weapons and other attacks, to roll with their damage."
        blank={(row) => ({
          ...row,
          bonus: 0,
          ability: 'str' as const,
          damage: '',
          threat: 20,
          multiplier: 2,
        })}
        describe={attackRow}
        editor={(props) => <AttackFields {...props} />}
      />
      <RowList
        list="skills"
        rows={skills}
        revise={revise}
        title="Skills"
        noun="skill"
        empty="Spot, Bluff and any other skill that you roll."
        blank={(row) => ({ ...row, bonus: 0, ability: null })}
        describe={skillRow}
        editor={(props) => <SkillFields {...props} />}
      />
    </>
  );
});
