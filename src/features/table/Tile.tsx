import { Check, TriangleAlert } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { copyAge } from '~/components/copy-age';
import { LinkBadge, WaitingChip } from '~/components/link/LinkBadge';
import { Vitals } from '~/components/Vitals';
import { type Character, nameOf, SYSTEM_NAMES } from '~/rules/character';
import { figure } from '~/rules/common/words';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { tint } from '~/ui/classes';
import styles from './Tile.module.css';

type Props = {
  character: Character;
  selected: boolean;
  onSelect: (id: string) => void;
  onOpen: (id: string) => void;
};

const ALARM = <TriangleAlert size={14} />;
const TICK = <Check size={16} strokeWidth={3} />;

/** The d20 meters leave these out. */
function wounds(character: Character): string[] {
  if (character.system !== 'd20') return [];
  const { hp = 0, subdual } = rulesOf(character).readings(character);
  return [
    hp < character.sheet.hitPoints ? `${figure(hp)} HP` : [],
    subdual ? `${subdual} subdual` : [],
  ].flat();
}

export const Tile = memo(function Tile({ character, selected, onSelect, onOpen }: Props): ReactElement {
  const { id, role, system } = character;
  const name = nameOf(character);
  const { state, words } = rulesOf(character).outlook(character);
  const held = rulesOf(character).holding(character).join(' · ');
  const all = rulesOf(character)
    .conditions(character)
    .map(({ label }) => label);
  const troubles = [...all.slice(state === 'down' ? 1 : 0), ...wounds(character)].join(' · ');
  return (
    <article
      className={styles.tile}
      data-state={state}
      data-selected={selected || undefined}
      aria-label={name}
    >
      <div className={styles.head}>
        <h2>
          <button type="button" aria-label={`Open ${name}`} onClick={() => onOpen(id)}>
            <span>{name}</span>
            <small>
              {role.toUpperCase()} ·{' '}
              {isLinked(id) ? <LinkBadge id={id} /> : (copyAge(character) ?? SYSTEM_NAMES[system])}
            </small>
          </button>
        </h2>
        <label className={styles.select}>
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={selected}
            onChange={() => onSelect(id)}
          />
          {selected && TICK}
        </label>
      </div>
      <div className={styles.vitals}>
        <Vitals character={character} />
      </div>
      {isLinked(id) && <WaitingChip id={id} />}
      {held && <p style={tint('strain')}>• {held}</p>}
      {troubles && <p style={tint('warning')}>{troubles}</p>}
      <p className={styles.outlook}>
        {state !== 'fine' && ALARM} {state === 'down' ? all[0] : words}
      </p>
    </article>
  );
});
