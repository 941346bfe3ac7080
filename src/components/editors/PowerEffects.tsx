import type { ReactElement } from 'react';
import { PowerEffectEditor } from '~/components/effects/PowerEffectEditor';
import { powerEffectLine } from '~/rules/common/effect-words';
import type { ChangeOption, PowerEffect } from '~/rules/common/effects';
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

/** What a d20 power or a GURPS ability does to its user and to a target. */
export function PowerEffects({ value: { onUser, onTarget }, onChange, held, ...terms }: Props): ReactElement {
  const line = (whose: string, effect: PowerEffect | undefined): string | undefined =>
    effect && `${whose}: ${powerEffectLine(effect, terms.options, terms.level) || 'a reminder'}`;
  return (
    <Fold title="Effects" hint={[line('User', onUser), line('Target', onTarget)].filter(Boolean).join(' · ')}>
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
