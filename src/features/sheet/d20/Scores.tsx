import { memo, type ReactElement } from 'react';
import { Tiles } from '~/components/editors/fields';
import { LIMITS } from '~/rules/common/data/limits';
import { signed } from '~/rules/common/words';
import { ABILITIES, type Ability } from '~/rules/d20/psi/power';
import type { D20Sheet } from '~/rules/d20/schema';
import { abilityModifier } from '~/rules/d20/sheet/numbers';
import { ABILITY_NAMES } from '~/rules/d20/sheet/words';
import { Stepper } from '~/ui/Stepper';

type Props = { scores: D20Sheet['scores']; onChange: (ability: Ability, score: number) => unknown };

/** The six d20 scores, each with its modifier. */
export const Scores = memo(function Scores({ scores, onChange }: Props): ReactElement {
  return (
    <Tiles>
      {ABILITIES.map((ability) => (
        <Stepper
          key={ability}
          layout="tile"
          label={ABILITY_NAMES[ability]}
          note={signed(abilityModifier(scores[ability]))}
          max={LIMITS.score}
          value={scores[ability]}
          onChange={(score: number) => onChange(ability, score)}
        />
      ))}
    </Tiles>
  );
});
