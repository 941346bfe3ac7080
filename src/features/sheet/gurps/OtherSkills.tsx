import type { ReactElement } from 'react';
import { bind, type EditorProps, optionsOf, SIGNED_SCORE } from '~/components/editors/editor';
import { Fields, Flag, ProseField, Tiles } from '~/components/editors/fields';
import { BASES } from '~/components/editors/SkillEditor';
import { NameField } from '~/components/identity/NameField';
import { USUAL_GURPS_SKILLS } from '~/content/usual-gurps-skills';
import { readGurpsSkills } from '~/formats/lines/gurps';
import { LIMITS } from '~/rules/common/data/limits';
import { dotted, figure } from '~/rules/common/words';
import { ATTRIBUTE_NAMES, DIFFICULTY_NAMES } from '~/rules/gurps/psi/ability';
import type { GurpsSheet, OtherSkill } from '~/rules/gurps/schema';
import { basisOf, otherSkillLevel } from '~/rules/gurps/sheet/other-skills';
import { nextSkillPoints, removeOtherSkill } from '~/rules/gurps/sheet/revise';
import { pointsWords, skillKind } from '~/rules/gurps/sheet/words';
import { type Option, Select } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';
import { RowList } from '../RowList';
import type { RowData } from '../SheetRow';
import type { PartProps } from './props';
import { levelFigures } from './rows';

const UNSET: Option<undefined> = [undefined, 'Not set'];

function skillRow(sheet: GurpsSheet, skill: OtherSkill): RowData {
  const { id, name, spell, notes, points } = skill;
  const { attribute, difficulty } = basisOf(skill);
  const level = otherSkillLevel(sheet, skill);
  const kind = attribute && (difficulty ? skillKind({ attribute, difficulty }) : ATTRIBUTE_NAMES[attribute]);
  return {
    id,
    name,
    detail: dotted([spell && 'Spell', kind, !level && 'No level to roll', notes.slice(0, 80)]),
    tag: pointsWords(points),
    figures: level ? levelFigures(name, 'Skill', level, 'skill-level') : [],
  };
}

/** A skill that comes with its level spends no points unless it says so, and no attribute is guessed for it. */
const blankSkill = ({ id, name, level }: { id: string; name: string; level?: number | null }): OtherSkill =>
  level === undefined
    ? { id, name, level: null, points: 1, notes: '', attribute: 'dx', difficulty: 'average' }
    : { id, name, level, points: 0, notes: '' };

function SkillFields({ sheet, ...editor }: EditorProps<OtherSkill> & { sheet: GurpsSheet }): ReactElement {
  const { value: skill, onChange } = editor;
  const { typed } = bind(editor);
  const { attribute, difficulty } = basisOf(skill);
  const bought = otherSkillLevel(sheet, { ...skill, level: null })?.total;
  const isBought = skill.level === null && bought !== undefined;
  return (
    <>
      <NameField {...typed('name')} />
      <Fields>
        <Select
          label="Based on"
          options={[UNSET, ...BASES]}
          value={attribute}
          onChange={(attribute) => onChange({ attribute, difficulty })}
        />
        <Select
          label="Difficulty"
          options={[UNSET, ...optionsOf(DIFFICULTY_NAMES)]}
          value={difficulty}
          onChange={(difficulty) => onChange({ attribute, difficulty })}
        />
      </Fields>
      <Tiles>
        <Stepper
          layout="tile"
          label="Points"
          note={
            isBought
              ? `Level ${figure(bought)}; the next at ${nextSkillPoints(Math.max(0, skill.points))}`
              : undefined
          }
          max={LIMITS.amount}
          {...typed('points')}
        />
        <Stepper
          layout="tile"
          label="Fixed level"
          note={skill.level === null ? 'Empty: the points decide' : 'Clear it to go by the points'}
          start={bought ?? 10}
          {...SIGNED_SCORE}
          {...typed('level')}
        />
      </Tiles>
      <Flag label="A spell" value={!!skill.spell} onChange={(on) => onChange({ spell: on || undefined })} />
      <ProseField label="Notes" {...typed('notes')} />
    </>
  );
}

export function OtherSkills({ sheet, revise }: PartProps): ReactElement {
  return (
    <RowList
      list="otherSkills"
      rows={sheet.otherSkills}
      revise={revise}
      title="Other skills and spells"
      noun="other skill"
      usualNames={USUAL_GURPS_SKILLS}
      example="Stealth-12, Guns (Pistol)-13 [4]"
      read={readGurpsSkills}
      updates
      empty="Stealth, Diplomacy, a weapon skill or a spell."
      blank={blankSkill}
      describe={(skill) => skillRow(sheet, skill)}
      editor={(props) => <SkillFields sheet={sheet} {...props} />}
      remove={removeOtherSkill}
    />
  );
}
