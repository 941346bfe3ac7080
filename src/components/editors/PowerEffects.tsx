import type { ReactElement } from 'react';
import { PowerEffectEditor } from '~/components/effects/PowerEffectEditor';
import { powerEffectLine } from '~/rules/common/effects/effect-words';
import type { ChangeOption, PowerEffect } from '~/rules/common/effects/effects';
import { Fold } from '~/ui/Fold';
import type { EditorProps } from './editor';

type Effects = { onUser?: PowerEffect | undefined; onTarget?: PowerEffect | undefined };

type Props = EditorProps<Effects> & {
  options: readonly ChangeOption[];
  /** What an effect can grow with: "Rank" or "level". */
  level: string;
  /** The effect on its user ends with the power, and has no span of its own. */
  held: boolean;
};

/** "user: +1 AC per Rank", "target: Dazed, for 1 round". */
export const effectLines = (
  { onUser, onTarget }: Effects,
  options: readonly ChangeOption[],
  level: string,
): string[] =>
  Object.entries({ user: onUser, target: onTarget }).flatMap(([whom, effect]) =>
    effect ? `${whom}: ${powerEffectLine(effect, options, level) || 'a reminder'}` : [],
  );

/** What a d20 power or a GURPS ability does to its user and to a target. */
export function PowerEffects({ value, onChange, held, ...terms }: Props): ReactElement {
  const { onUser, onTarget } = value;
  return (
    <Fold title="Effects" hint={effectLines(value, terms.options, terms.level).join(' · ')}>
      <PowerEffectEditor
        label="Effect on its user"
        effect={onUser}
        timed={!held}
        onChange={(onUser) => onChange({ onUser }, 'onUser')}
        {...terms}
      />
      <PowerEffectEditor
        label="Effect on a target"
        effect={onTarget}
        timed
        onChange={(onTarget) => onChange({ onTarget }, 'onTarget')}
        {...terms}
      />
    </Fold>
  );
}
