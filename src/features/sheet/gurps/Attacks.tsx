import type { ReactElement } from 'react';
import { bind, type EditorProps, rowOptions } from '~/components/editors/editor';
import { CheckedField, Fields, Flag, ProseField, Tiles } from '~/components/editors/fields';
import { NameField } from '~/components/identity/NameField';
import { readGurpsAttacks } from '~/formats/lines/gurps';
import { isAtHand } from '~/rules/common/body/gear';
import { LIMITS } from '~/rules/common/data/limits';
import { damageProblem } from '~/rules/common/dice/parse-formula';
import { dotted } from '~/rules/common/words';
import type { GurpsAttack, GurpsSheet } from '~/rules/gurps/schema';
import { newAttack } from '~/rules/gurps/sheet/build';
import { attackLevel, skillOfAttack, usualDefence } from '~/rules/gurps/sheet/other-skills';
import { Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { RowList } from '../RowList';
import type { RowData } from '../SheetRow';
import { WeaponSelect } from '../WeaponSelect';
import type { PartProps } from './props';
import { levelFigures } from './rows';

const TILE = { layout: 'tile', min: -LIMITS.score, max: LIMITS.score } as const;

function attackRow(sheet: GurpsSheet, attack: GurpsAttack): RowData {
  const { id, name, damage, parry, block } = attack;
  const level = attackLevel(sheet, attack);
  return {
    id,
    name,
    detail: dotted([
      !isAtHand(sheet.gear, attack) && 'Not in hand',
      damage,
      parry !== null && `Parry ${parry}`,
      block !== null && `Block ${block}`,
    ]),
    tag: '',
    figures: level ? levelFigures(name, 'Attack', level, 'skill-level') : [],
  };
}

function AttackFields({ sheet, ...editor }: EditorProps<GurpsAttack> & { sheet: GurpsSheet }): ReactElement {
  const { value: attack } = editor;
  const { typed, picked } = bind(editor);
  const skill = skillOfAttack(sheet, attack);
  const defence = usualDefence(attackLevel(sheet, attack)?.total ?? 10);
  return (
    <>
      <NameField {...typed('name')} />
      <Fields>
        <CheckedField label="Damage" placeholder="1d+2 cut" problem={damageProblem} {...typed('damage')} />
        <Select
          label="Rolled against"
          options={[[null, 'A level of its own'], ...rowOptions(sheet.otherSkills)]}
          {...picked('skillId')}
        />
      </Fields>
      <Tiles>
        {!skill && <Stepper label="Level" start={10} {...TILE} {...typed('level')} />}
        <Stepper label="Parry" note={`Usually ${defence}`} start={defence} {...TILE} {...typed('parry')} />
        <Stepper label="Block" note="Empty for none" start={defence} {...TILE} {...typed('block')} />
      </Tiles>
      <WeaponSelect gear={sheet.gear} {...editor} />
      <Flag label="Ranged" hint="It cannot be parried" {...picked('ranged')} />
      <ProseField label="Notes" placeholder="Reach, range, shots…" rows={2} {...typed('notes')} />
    </>
  );
}

export function Attacks({ sheet, revise }: PartProps): ReactElement {
  return (
    <RowList
      list="attacks"
      rows={sheet.attacks}
      revise={revise}
      title="Weapons and shields"
      noun="attack"
      example="Broadsword-14 (2d+1 cut, Parry 10)"
      read={(text) => readGurpsAttacks(text, sheet.otherSkills)}
      empty="Each brings its attack roll, its damage, and its Parry or Block."
      blank={(row) => newAttack({ ...row, level: 10 })}
      describe={(attack) => attackRow(sheet, attack)}
      editor={(props) => <AttackFields sheet={sheet} {...props} />}
    />
  );
}
