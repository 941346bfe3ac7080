import type { ReactElement } from 'react';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { signed } from '~/rules/common/words';
import { ABILITIES, type Ability } from '~/rules/d20/psi/power';
import type { D20Sheet } from '~/rules/d20/schema';
import { lacksScore, modifierOf } from '~/rules/d20/sheet/numbers';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { Stepper } from '~/ui/Stepper';

type Props = { sheet: D20Sheet; onChange: (ability: Ability, score: number | null) => unknown };

/** The six d20 scores, each with its modifier. One that is left empty is absent, as a skeleton's Constitution is. */
export function Scores({ sheet, onChange }: Props): ReactElement {
  return (
    <Tiles>
      {ABILITIES.map((ability) => (
        <Stepper
          key={ability}
          layout="tile"
          label={ABILITY_NAMES[ability]}
          note={lacksScore(sheet, ability) ? 'Absent: +0' : signed(modifierOf(sheet, ability))}
          start={10}
          max={LIMITS.score}
          value={lacksScore(sheet, ability) ? null : sheet.scores[ability]}
          onChange={(score: number | null) => onChange(ability, score)}
        />
      ))}
    </Tiles>
  );
}

/** The fields that change when a score is set or, with null, taken away. */
export function scoreChange<Scores extends Partial<D20Sheet['scores']>>(
  sheet: { scores: Scores; absentScores?: Ability[] },
  ability: Ability,
  score: number | null,
): { scores: Scores; absentScores: Ability[] | undefined } {
  const absent = ABILITIES.filter((key) =>
    key === ability ? score === null : sheet.absentScores?.includes(key),
  );
  const scores = { ...sheet.scores, [ability]: score ?? 10 };
  return { scores, absentScores: absent.length > 0 ? absent : undefined };
}
