import type { ReactElement } from 'react';
import { effectLine } from '~/rules/common/effects/effect-words';
import type { ChangeOption, Effect } from '~/rules/common/effects/effects';

type Props = { onUser?: Effect | null; onTarget?: Effect | null; options: readonly ChangeOption[] };

/** What a power will do if it works. */
export const Effects = ({ onUser, onTarget, options }: Props): ReactElement => (
  <>
    {onUser && (
      <p>
        <span className="muted">On you:</span> {effectLine(onUser, options)}
      </p>
    )}
    {onTarget && (
      <p>
        <span className="muted">On the target:</span> {effectLine(onTarget, options)}
      </p>
    )}
  </>
);
