import { xor } from 'es-toolkit';
import { type ReactElement, useMemo, useState } from 'react';
import { Avatar } from '~/components/identity/Avatar';
import { NameField } from '~/components/identity/NameField';
import { type Character, nameOf } from '~/rules/character';
import type { AttackKind } from '~/rules/common/rolls/checks';
import { dotted, figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { useTableTargets } from '~/store/link/party';
import { useCharacters } from '~/store/useCharacters';
import { Button } from '~/ui/Button';
import { Dialog } from '~/ui/Dialog';
import { TextField } from '~/ui/Field';
import { Row } from '~/ui/Layout';
import styles from './Aim.module.css';
import { type Aim, type AimChoice, NOBODY, namesOf } from './useAim';
import { useNearestOthers, useSides } from './useOthers';

/** Past this many, the rest are found by searching. */
const MOST_LISTED = 30;

/** A larger side is a whole roster, and no one's target. */
const MOST_AT_ONCE = 100;

/** "AC 15", "Touch AC 11", "Dodge 8". */
export function defenceOf(character: Character, attack: AttackKind = {}): string {
  const { label, sum } = rulesOf(character).defenceAgainst(character, attack);
  return `${label} ${figure(sum.total)}`;
}

type TargetProps = {
  name: string;
  portrait?: string | null;
  facts: string;
  on: boolean;
  onPick: () => void;
  onToggle: (on: boolean) => void;
};

const Target = ({ name, portrait, facts, on, onPick, onToggle }: TargetProps): ReactElement => (
  <li>
    <button type="button" onClick={onPick}>
      <Avatar name={name} portrait={portrait} size={36} />
      <span>
        <b>{name} </b>
        <small>{facts}</small>
      </span>
    </button>
    <label>
      <input
        type="checkbox"
        aria-label={`Include ${name}`}
        checked={on}
        onChange={({ target }) => onToggle(target.checked)}
      />
    </label>
  </li>
);

/** One tap for a whole side, less its dead. */
function Side({
  label,
  ids,
  onPick,
}: {
  label: string;
  ids: string[];
  onPick: (ids: string[]) => void;
}): ReactElement | false {
  const living = useCharacters(ids.length > MOST_AT_ONCE ? [] : ids).filter(
    (one) => !rulesOf(one).isDead(one),
  );
  return (
    living.length > 1 && (
      <Button onClick={() => onPick(living.map(({ id }) => id))}>
        {label} ({living.length})
      </Button>
    )
  );
}

type Props = { self: Character; aim: Aim<Character>; onClose: () => void };

/** A tap on a name aims at that one alone. The boxes pick several. */
export function AimDialog({ self, aim, onClose }: Props): ReactElement {
  const [query, setQuery] = useState('');
  const others = useNearestOthers(self, query);
  const listed = useCharacters(
    useMemo(() => [...others.slice(0, MOST_LISTED).map(({ id }) => id), self.id], [others, self.id]),
  );
  const ids = aim.targets.map(({ id }) => id);
  const { foes, pcs } = useSides(self);
  const atTable = useTableTargets(self.id);
  const { tableIds = [] } = aim.choice;
  const elsewhere = (chosen: string[]): AimChoice => ({
    ids: [],
    name: namesOf(atTable.filter(({ id }) => chosen.includes(id))),
    tableIds: chosen,
  });
  const finish = (choice: AimChoice): void => {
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
      <Row compact className={styles.sides}>
        <Side label="All foes" ids={foes} onPick={(all) => finish({ ids: all, name: '' })} />
        <Side label="All PCs" ids={pcs} onPick={(all) => finish({ ids: all, name: '' })} />
      </Row>
      <ul className={styles.targets}>
        {atTable.map(({ id, name }) => (
          <Target
            key={id}
            name={name}
            facts="The GM applies the result"
            on={tableIds.includes(id)}
            onPick={() => finish(elsewhere([id]))}
            onToggle={() => aim.set(elsewhere(xor(tableIds, [id])))}
          />
        ))}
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
            <Target
              key={id}
              name={name}
              portrait={portrait}
              facts={dotted(facts)}
              on={ids.includes(id)}
              onPick={() => finish({ ids: [id], name: '' })}
              onToggle={(on) => toggle(id, on)}
            />
          );
        })}
      </ul>
      <p className="muted small">Tap a name, or tick several.</p>
      <NameField
        label="Or anyone else, by name"
        value={aim.choice.name}
        onChange={(name) => aim.set({ ids: [], name })}
      />
    </Dialog>
  );
}
