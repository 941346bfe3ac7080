import { type ReactElement, useMemo, useState } from 'react';
import { Avatar } from '~/components/Avatar';
import { type Character, nameOf } from '~/rules/character';
import { LIMITS } from '~/rules/common/limits';
import { figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { useCharacters } from '~/store/useCharacters';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import styles from './Aim.module.css';
import { type Aim, NOBODY } from './useAim';
import { useOthers } from './useOthers';

/** Past this many, the rest are found by searching. */
const MOST_LISTED = 30;

/** "AC 15", "Dodge 8". */
export function defenceOf(character: Character): string {
  const [main] = rulesOf(character).defences(character);
  return main ? `${main.label} ${figure(main.sum.total)}` : '';
}

type Props = { self: Character; aim: Aim<Character>; onClose: () => void };

/** A tap on a name aims at that one alone. The boxes pick several. */
export function AimDialog({ self, aim, onClose }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const others = useOthers(self, query);
  const listed = useCharacters(
    useMemo(() => [...others.slice(0, MOST_LISTED).map(({ id }) => id), self.id], [others, self.id]),
  );
  const ids = aim.targets.map(({ id }) => id);
  const finish = (choice: typeof aim.choice): void => {
    aim.set(choice);
    onClose();
  };
  const toggle = (id: string, on: boolean): void =>
    aim.set({ ids: on ? [...ids, id] : ids.filter((other) => other !== id), name: '' });
  return (
    <Dialog
      title="Aim at"
      onClose={onClose}
      footer={aim.subject && <Button onClick={() => finish(NOBODY)}>Nobody</Button>}
      done
    >
      {(query || others.length > MOST_LISTED) && (
        <TextField label="Find a character" type="search" value={query} onChange={setQuery} />
      )}
      <ul className={styles.targets}>
        {listed.map((other) => {
          const { id, portrait } = other;
          const name = nameOf(other);
          const rules = rulesOf(other);
          const facts = [
            id === self.id && 'Themselves',
            defenceOf(other),
            `${figure(rules.readings(other).hp ?? 0)} HP`,
            rules.conditions(other)[0]?.label,
          ];
          return (
            <li key={id}>
              <button type="button" onClick={() => finish({ ids: [id], name: '' })}>
                <Avatar name={name} portrait={portrait} size={36} />
                <span>
                  <b>{name} </b>
                  <small>{facts.filter(Boolean).join(' · ')}</small>
                </span>
              </button>
              <label>
                <input
                  type="checkbox"
                  aria-label={`Include ${name}`}
                  checked={ids.includes(id)}
                  onChange={({ target }) => toggle(id, target.checked)}
                />
              </label>
            </li>
          );
        })}
      </ul>
      <p className="muted small">Tap a name, or tick several.</p>
      <TextField
        label="Or anyone else, by name"
        maxLength={LIMITS.name}
        value={aim.choice.name}
        onChange={(name) => aim.set({ ids: [], name })}
      />
    </Dialog>
  );
}
