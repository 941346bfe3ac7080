import type { ReactElement } from 'react';
import type { EditorProps } from '~/components/editors/editor';
import { TraitChanges } from '~/components/effects/TraitChanges';
import type { System } from '~/rules/character';
import { changesLine } from '~/rules/common/effects/effect-words';
import type { Change } from '~/rules/common/effects/effects';
import { changeOptionsOf } from '~/rules/systems';
import { Overline } from '~/ui/Layout';

/** What a trait or an item does: "+2 Fright Checks · +1 Dodge". */
export const changesWords = (system: System, changes: readonly Change[] = []): string =>
  changesLine(changes, changeOptionsOf(system));

type Props = EditorProps<{ changes?: Change[] }> & { system: System };

export function ChangesField({ system, value, onChange }: Props): ReactElement {
  return (
    <>
      <Overline>What it changes</Overline>
      <TraitChanges
        system={system}
        changes={value.changes}
        onChange={(changes) => onChange({ changes }, 'changes')}
      />
      <p className="muted small">Leave out whatever the figures on the sheet include already.</p>
    </>
  );
}
