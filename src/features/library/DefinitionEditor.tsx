import type { ReactElement } from 'react';
import { AbilityEditor } from '~/components/editors/AbilityEditor';
import { DisciplineEditor } from '~/components/editors/DisciplineEditor';
import { bind, type EditorProps, within } from '~/components/editors/editor';
import { Fields, Flag, ProseField } from '~/components/editors/fields';
import { PowerEditor } from '~/components/editors/PowerEditor';
import { SkillEditor } from '~/components/editors/SkillEditor';
import { TechniqueEditor } from '~/components/editors/TechniqueEditor';
import { NameField } from '~/components/identity/NameField';
import { withChanges } from '~/rules/common/data/rows';
import type { PowerDefinition } from '~/rules/d20/psi/power';
import { DISCIPLINES } from '~/rules/d20/sheet/build';
import type { AbilityDefinition, SkillDefinition, TechniqueDefinition } from '~/rules/gurps/psi/ability';
import { POWERS } from '~/rules/gurps/sheet/build';
import { USUAL_SKILL } from '~/rules/gurps/sheet/revise';
import type { FoeDefinition, Item } from '~/schema/library';
import { type Option, Select } from '~/ui/Field';

const DISCIPLINE_NAMES = DISCIPLINES.map(({ name }) => name);
const POWER_NAMES = POWERS.map(({ name }) => name);
const UNIVERSALS: Option<TechniqueDefinition['universal']>[] = [
  [null, 'A technique of its own'],
  ['jam', 'Jam'],
  ['hideSignature', 'Hide Signature'],
];

function Power(props: EditorProps<PowerDefinition>): ReactElement {
  return (
    <PowerEditor {...props}>
      <NameField label="Discipline" suggestions={DISCIPLINE_NAMES} {...bind(props).typed('discipline')} />
    </PowerEditor>
  );
}

function Ability(props: EditorProps<AbilityDefinition>): ReactElement {
  const { name, skill } = props.value;
  return (
    <AbilityEditor {...props}>
      <Fields>
        <NameField label="Power" suggestions={POWER_NAMES} {...bind(props).typed('power')} />
        <Flag
          label="Rolled with a skill"
          value={skill !== null}
          onChange={(on) => props.onChange({ skill: on ? { name, ...USUAL_SKILL } : null })}
        />
      </Fields>
      {skill && <SkillEditor {...within(props, 'skill', skill)} />}
    </AbilityEditor>
  );
}

function Skill(props: EditorProps<SkillDefinition>): ReactElement {
  return (
    <SkillEditor {...props}>
      <NameField label="Power" suggestions={POWER_NAMES} {...bind(props).typed('power')} />
    </SkillEditor>
  );
}

function Technique(props: EditorProps<TechniqueDefinition>): ReactElement {
  return (
    <TechniqueEditor {...props}>
      <NameField
        label="Skill"
        placeholder="Any psi skill"
        value={props.value.skill ?? ''}
        onChange={(skill) => props.onChange({ skill: skill.trim() ? skill : null }, 'skill')}
      />
      <Select label="Counts as" options={UNIVERSALS} {...bind(props).picked('universal')} />
    </TechniqueEditor>
  );
}

function Foe(props: EditorProps<Pick<FoeDefinition, 'name' | 'notes'>>): ReactElement {
  const { typed } = bind(props);
  return (
    <>
      <NameField {...typed('name')} />
      <ProseField label="Notes" {...typed('notes')} />
      <p className="muted">
        To change its numbers, add it to the Table, edit its sheet, and save it to the library again.
      </p>
    </>
  );
}

type Props<I> = { item: I; onChange: (item: I) => unknown };

/** Every field of a definition of any kind, apart from any character. It goes in a wide dialog. */
export function DefinitionEditor<I extends Item>({ item: whole, onChange: onItem }: Props<I>): ReactElement {
  const item: Item = whole;
  const onChange = (changed: object): unknown =>
    onItem({ ...whole, definition: withChanges(whole.definition, changed) });
  switch (item.kind) {
    case 'discipline':
      return <DisciplineEditor value={item.definition} onChange={onChange} />;
    case 'power':
      return <Power value={item.definition} onChange={onChange} />;
    case 'ability':
      return <Ability value={item.definition} onChange={onChange} />;
    case 'skill':
      return <Skill value={item.definition} onChange={onChange} />;
    case 'foe':
      return <Foe value={item.definition} onChange={onChange} />;
    case 'technique':
      return <Technique value={item.definition} onChange={onChange} />;
  }
}
