import type { ReactElement } from 'react';
import { AbilityEditor } from '~/components/editors/AbilityEditor';
import { bind, rowOptions, SIGNED_SCORE } from '~/components/editors/editor';
import { Fields } from '~/components/editors/fields';
import { nameOf } from '~/rules/character';
import { sameName } from '~/rules/common/words';
import type { Ability } from '~/rules/gurps/psi/ability';
import {
  ownSkill,
  removeAbility,
  reviseAbility,
  reviseSkill,
  withNamesakeSkill,
} from '~/rules/gurps/sheet/revise';
import { newId } from '~/store/engine/random';
import { type Option, Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { RowDialog } from '../RowDialog';
import { psiRowEditor, rowEditor } from '../revise';
import { Purchase } from './Purchase';
import type { DialogProps } from './props';

/** Stands in the list of skills for one that does not exist yet. No id is empty. */
const NAMESAKE = '';

export function AbilityDialog({
  sheet,
  ability,
  ...dialog
}: DialogProps & { ability: Ability }): ReactElement {
  const { revise } = dialog;
  const editor = psiRowEditor(revise, sheet, 'abilities', ability, reviseAbility);
  const name = nameOf(ability);
  const skills: Option<string | null>[] = [
    ...rowOptions(sheet.skills),
    [null, ability.rollsAt === undefined ? 'None: it needs no roll' : 'A fixed level'],
  ];
  if (!sheet.skills.some((row) => row.powerId === ability.powerId && sameName(row.name, ability.name))) {
    skills.push([NAMESAKE, `A new ${name} skill`]);
  }
  const onSkill = (skillId: string | null): unknown =>
    skillId === NAMESAKE
      ? revise(`Add ${name} skill`, (now) => withNamesakeSkill(now, ability.id, newId))
      : editor.onChange({ skillId });
  return (
    <RowDialog
      wide
      kind="ability"
      row={ability}
      remove={removeAbility}
      takes={ownSkill(sheet, ability) && 'its skill'}
      {...dialog}
    >
      <AbilityEditor {...editor}>
        <Purchase
          {...editor}
          sheet={sheet}
          onSkillPoints={(points, skill) =>
            rowEditor(revise, skill, reviseSkill).onChange({ points }, 'points')
          }
        />
        <Fields>
          <Select label="Power" options={rowOptions(sheet.powers)} {...bind(editor).picked('powerId')} />
          <Select label="Rolled with" value={ability.skillId} options={skills} onChange={onSkill} />
          {ability.skillId === null && !ability.alwaysOn && (
            <Stepper
              label="Fixed level to roll against"
              start={12}
              {...SIGNED_SCORE}
              value={ability.rollsAt ?? null}
              onChange={(level: number | null) => editor.onChange({ rollsAt: level ?? undefined }, 'rollsAt')}
            />
          )}
        </Fields>
      </AbilityEditor>
    </RowDialog>
  );
}
