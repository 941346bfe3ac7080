import { memo, type ReactElement } from 'react';
import { Fields, ProseField } from '~/components/editors/fields';
import type { Character } from '~/rules/character';
import { edit } from '~/store/actions/edit';
import { Card } from '~/ui/Layout';
import styles from './Sheet.module.css';

const KINDS = [
  ['notes', 'Notes', 'Background, allies, goals…'],
  ['privateNotes', 'Private notes', 'Left out when you share, unless you include them'],
] as const;

type Props = Pick<Character, 'id' | 'system' | 'notes' | 'privateNotes'>;

export const Notes = memo(function Notes({ id, system, ...texts }: Props): ReactElement {
  return (
    <Card aria-label="Notes">
      <Fields>
        {KINDS.map(([key, label, placeholder]) => (
          <div key={key} className={styles[key]}>
            <ProseField
              label={label}
              placeholder={placeholder}
              keptAs={`unsaved ${key} ${id}`}
              rows={5}
              value={texts[key]}
              onChange={(text) =>
                edit(
                  { id, system },
                  `Edit ${label.toLowerCase()}`,
                  (character) => Object.assign(character, { [key]: text }),
                  key,
                )
              }
            />
          </div>
        ))}
      </Fields>
    </Card>
  );
});
