import type { ReactElement, ReactNode } from 'react';
import { LIMITS } from '~/rules/common/data/limits';
import type { TechniqueDefinition } from '~/rules/gurps/psi/ability';
import { Choice, type Option } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { bind, type EditorProps } from './editor';
import { CheckedField, Fields, Line, ProseField } from './fields';

const DIFFICULTIES: Option<TechniqueDefinition['difficulty']>[] = [
  ['average', 'Average'],
  ['hard', 'Hard'],
];

type Props = EditorProps<Omit<TechniqueDefinition, 'skill' | 'universal'>> & { children?: ReactNode };

/** `children` are the fields that depend on where it is kept, such as its skill. */
export function TechniqueEditor({ children, ...props }: Props): ReactElement {
  const { typed, picked } = bind(props);
  return (
    <>
      <Fields>
        <CheckedField problem={props.nameProblem} {...typed('name')} />
        {children}
      </Fields>
      <Line>
        <Choice label="Difficulty" options={DIFFICULTIES} {...picked('difficulty')} />
        <Stepper label="Default penalty" layout="stacked" max={LIMITS.score} {...typed('penalty')} />
      </Line>
      <ProseField {...typed('description')} />
    </>
  );
}
