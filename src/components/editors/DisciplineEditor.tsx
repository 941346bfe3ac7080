import type { ReactElement } from 'react';
import type { DisciplineDefinition } from '~/rules/d20/psi/power';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { Choice } from '~/ui/Field';
import { bind, type EditorProps, optionsOf } from './editor';
import { CheckedField } from './fields';

export function DisciplineEditor(props: EditorProps<DisciplineDefinition>): ReactElement {
  const { typed, picked } = bind(props);
  return (
    <>
      <CheckedField problem={props.nameProblem} {...typed('name')} />
      <Choice label="Key ability" options={optionsOf(ABILITY_NAMES)} {...picked('keyAbility')} />
    </>
  );
}
