import type { ReactElement } from 'react';
import { bind, type EditorProps, rowOptions, SIGNED_SCORE } from '~/components/editors/editor';
import { Tiles } from '~/components/editors/fields';
import { SkillEditor } from '~/components/editors/SkillEditor';
import { TechniqueEditor } from '~/components/editors/TechniqueEditor';
import { Ledger } from '~/components/report/Ledger';
import { nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/data/limits';
import { without } from '~/rules/common/data/rows';
import type { Sum } from '~/rules/common/rolls/modifiers';
import { counted, figure } from '~/rules/common/words';
import type { Skill, Technique } from '~/rules/gurps/psi/ability';
import { skillLevel, techniqueLevel, universalTechnique } from '~/rules/gurps/sheet/numbers';
import { nextSkillPoints, removeSkill, reviseUniversal } from '~/rules/gurps/sheet/revise';
import { newId } from '~/store/engine/random';
import { Select } from '~/ui/Field';
import { Overline } from '~/ui/Layout';
import { Stepper } from '~/ui/Stepper';
import { RowDialog } from '../RowDialog';
import { psiRowEditor } from '../revise';
import type { DialogProps } from './props';

type BoughtProps = EditorProps<Pick<Skill, 'points' | 'adjustment'>> & { level: Sum; note?: string };

/** The points in a skill or technique, above the sum that they go into. */
function Bought({ level, note, ...editor }: BoughtProps): ReactElement {
  const { typed } = bind(editor);
  return (
    <>
      <Tiles>
        <Stepper layout="tile" label="Points" note={note} max={LIMITS.amount} {...typed('points')} />
        <Stepper
          layout="tile"
          label="Adjustment"
          note="Costs nothing"
          {...SIGNED_SCORE}
          {...typed('adjustment')}
        />
      </Tiles>
      <Ledger base parts={level.parts} total={['Level', figure(level.total)]} />
    </>
  );
}

export function SkillDialog({ sheet, skill, ...dialog }: DialogProps & { skill: Skill }): ReactElement {
  const { revise } = dialog;
  const editor = psiRowEditor(revise, sheet, 'skills', skill);
  const techniques = sheet.techniques.filter(({ skillId }) => skillId === skill.id).length;
  return (
    <RowDialog
      wide
      kind="skill"
      row={skill}
      remove={removeSkill}
      takes={techniques > 0 && counted(techniques, 'technique')}
      {...dialog}
    >
      <SkillEditor {...editor}>
        <Select label="Power" options={rowOptions(sheet.powers)} {...bind(editor).picked('powerId')} />
      </SkillEditor>
      <Bought
        {...editor}
        level={skillLevel(sheet, skill)}
        note={`Next level at ${nextSkillPoints(skill.points)}`}
      />
      <Overline>Universal techniques</Overline>
      <Tiles>
        {(['jam', 'hideSignature'] as const).map((universal) => {
          const technique = universalTechnique(sheet, skill, universal);
          const name = nameOf(technique);
          return (
            <Stepper
              key={universal}
              layout="tile"
              label={`${name} points`}
              note={`Level ${figure(techniqueLevel(sheet, technique).total)}`}
              max={LIMITS.amount}
              value={technique.points}
              onChange={(points: number) =>
                revise(
                  `Edit ${name}`,
                  (now) => reviseUniversal(now, skill.id, universal, { points }, newId),
                  `${skill.id} ${universal}`,
                )
              }
            />
          );
        })}
      </Tiles>
    </RowDialog>
  );
}

export function TechniqueDialog({
  sheet,
  technique,
  ...dialog
}: DialogProps & { technique: Technique }): ReactElement {
  const editor = psiRowEditor(dialog.revise, sheet, 'techniques', technique);
  return (
    <RowDialog
      kind="technique"
      row={technique}
      remove={(now, id) => ({ ...now, techniques: without(now.techniques, id) })}
      {...dialog}
    >
      <TechniqueEditor {...editor} />
      <Bought {...editor} level={techniqueLevel(sheet, technique)} />
    </RowDialog>
  );
}
