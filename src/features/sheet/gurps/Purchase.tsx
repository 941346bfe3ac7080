import type { ReactElement } from 'react';
import { bind, type EditorProps } from '~/components/editors/editor';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { figure } from '~/rules/common/words';
import type { Ability, Skill } from '~/rules/gurps/psi/ability';
import type { GurpsSheet } from '~/rules/gurps/schema';
import { skillLevel, skillOf } from '~/rules/gurps/sheet/numbers';
import { skillKind } from '~/rules/gurps/sheet/words';
import { Stepper } from '~/ui/Stepper';

type Props = Pick<EditorProps<Pick<Ability, 'level' | 'points'>>, 'onChange'> & {
  sheet: GurpsSheet;
  value: Ability;
  onSkillPoints: (points: number, skill: Skill) => unknown;
};

/** What was bought of an ability and of its skill. */
export function Purchase({ sheet, onSkillPoints, ...editor }: Props): ReactElement {
  const { typed } = bind<Pick<Ability, 'level' | 'points'>>(editor);
  const skill = skillOf(sheet, editor.value);
  return (
    <Tiles>
      <Stepper layout="tile" label="Level" max={LIMITS.score} {...typed('level')} />
      <Stepper layout="tile" label="Points" min={-LIMITS.amount} max={LIMITS.amount} {...typed('points')} />
      {skill && (
        <Stepper
          layout="tile"
          label="Skill points"
          note={`${skillKind(skill)}, skill ${figure(skillLevel(sheet, skill).total)}`}
          max={LIMITS.amount}
          value={skill.points}
          onChange={(points: number) => onSkillPoints(points, skill)}
        />
      )}
    </Tiles>
  );
}
