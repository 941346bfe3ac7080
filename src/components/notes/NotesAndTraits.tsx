import { compact, sortBy } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { Character } from '~/rules/character';
import { changesLine } from '~/rules/common/effects/effect-words';
import { dotted } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { Glance } from './Glance';

/** Nothing for a character who has neither. */
export function NotesAndTraits({ character }: { character: Character }): ReactElement | null {
  const rules = rulesOf(character);
  // Those that change a number matter most in a fight.
  const traits = sortBy(rules.traits(character), [({ changes }) => (changes?.length ? 0 : 1)]);
  const notes = compact([character.privateNotes.trim(), character.notes.trim()]).join('\n\n');
  if (traits.length === 0 && !notes) return null;
  return (
    <Glance title="Notes and traits" first={dotted(traits.map(({ name }) => name))} second={notes}>
      {() => (
        <>
          {traits.map(({ id, name, notes: note, changes = [] }) => (
            <p key={id}>
              <b>{name}</b>{' '}
              <span className="muted">{dotted([changesLine(changes, rules.changeOptions), note])}</span>
            </p>
          ))}
          {notes && <p>{notes}</p>}
        </>
      )}
    </Glance>
  );
}
