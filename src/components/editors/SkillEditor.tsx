import type { ReactElement, ReactNode } from 'react';
import {
  ATTRIBUTE_NAMES,
  DIFFICULTY_NAMES,
  SKILL_ATTRIBUTES,
  type SkillDefinition,
} from '~/rules/gurps/psi/ability';
import { Choice } from '~/ui/Field';
import { bind, type EditorProps, optionsOf } from './editor';
import { CheckedField, Fields, Line } from './fields';

export const BASES = SKILL_ATTRIBUTES.map((key) => [key, ATTRIBUTE_NAMES[key]] as const);

type Props = EditorProps<Omit<SkillDefinition, 'power'>> & { children?: ReactNode };

/** `children` are the fields that depend on where it is kept, such as its power. */
export function SkillEditor({ children, ...props }: Props): ReactElement {
  const { typed, picked } = bind(props);
  return (
    <>
      <Fields>
        <CheckedField label="Skill name" problem={props.nameProblem} {...typed('name')} />
        {children}
      </Fields>
      <Line>
        <Choice label="Based on" options={BASES} {...picked('attribute')} />
        <Choice label="Difficulty" options={optionsOf(DIFFICULTY_NAMES)} {...picked('difficulty')} />
      </Line>
    </>
  );
}
