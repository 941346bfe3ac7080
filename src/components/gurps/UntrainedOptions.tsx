import type { ReactElement } from 'react';
import type { RollOptionsProps } from '~/components/system-screens';
import { LIMITS } from '~/rules/common/data/limits';
import { ATTRIBUTE_NAMES, SKILL_ATTRIBUTES } from '~/rules/gurps/psi/ability';
import { UNTRAINED, USUAL_UNTRAINED } from '~/rules/gurps/rolls/sheet-rolls';
import type { Option } from '~/ui/Field';
import { Choice } from '~/ui/Field';
import { Stepper } from '~/ui/Stepper';

const DEFAULTS: Option<number>[] = [
  [4, 'Easy −4'],
  [5, 'Average −5'],
  [6, 'Hard −6'],
];

/** What an untrained skill is rolled at: an attribute, less the usual penalty or a typed one. */
export function UntrainedOptions({ request, choose }: RollOptionsProps): ReactElement | null {
  if (request.key !== UNTRAINED) return null;
  const { untrained = USUAL_UNTRAINED } = request;
  const setPenalty = (penalty: number): void => choose({ untrained: { ...untrained, penalty } });
  return (
    <>
      <Choice<string>
        label="Attribute"
        hideLabel
        value={untrained.attribute}
        options={SKILL_ATTRIBUTES.map((key) => [key, ATTRIBUTE_NAMES[key]])}
        onChange={(attribute) => choose({ untrained: { ...untrained, attribute } })}
      />
      <Choice
        label="Difficulty"
        hideLabel
        value={untrained.penalty}
        options={DEFAULTS}
        onChange={setPenalty}
      />
      <Stepper
        label="Or its own penalty"
        value={untrained.penalty}
        max={LIMITS.score}
        onChange={setPenalty}
      />
    </>
  );
}
