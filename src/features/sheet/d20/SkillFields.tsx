import type { ReactElement } from 'react';
import { bind, type EditorProps, optionsOf, SIGNED_SCORE } from '~/components/editors/editor';
import { NameField } from '~/components/identity/NameField';
import type { D20Skill } from '~/rules/d20/schema';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';

export const TOTAL_BONUS = { layout: 'tile', label: 'Total bonus', ...SIGNED_SCORE } as const;

export function KeyAbility(props: EditorProps<Pick<D20Skill, 'ability'>>): ReactElement {
  return (
    <Select
      label="Key ability, which the total includes"
      options={[[null, 'None'], ...optionsOf(ABILITY_NAMES)]}
      {...bind(props).picked('ability')}
    />
  );
}

export function SkillFields(props: EditorProps<D20Skill>): ReactElement {
  const { typed } = bind(props);
  return (
    <>
      <NameField {...typed('name')} />
      <Stepper {...TOTAL_BONUS} {...typed('bonus')} />
      <KeyAbility {...props} />
      <p className="muted small">An effect on that ability moves the roll.</p>
    </>
  );
}
