import { Check } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { defenceOf } from '~/components/aim/AimDialog';
import { Avatar } from '~/components/identity/Avatar';
import { copyAge } from '~/components/identity/copy-age';
import { LinkBadge } from '~/components/link/LinkBadge';
import { Vitals } from '~/components/meters/Vitals';
import { type Character, nameOf } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import { isLinked } from '~/schema/link';
import { classes } from '~/ui/classes';
import { Marks } from './Marks';
import { NumberedName } from './NumberedName';
import styles from './Tile.module.css';

export type TileProps = {
  character: Character;
  selected: boolean;
  onSelect: (id: string) => void;
  onOpen: (id: string) => void;
};

type Props = TileProps & {
  /** Seconds by which their clock is behind their group's. Negative when it is ahead. */
  behind?: number;
  /** In a fight, the tile is a row that starts with the initiative. */
  fight?: { initiative: ReactNode; current: boolean; open: boolean; hidden: boolean };
};

export const Tile = memo(function Tile({
  character,
  selected,
  onSelect,
  onOpen,
  behind = 0,
  fight,
}: Props): ReactElement {
  const { id, role, portrait } = character;
  const name = nameOf(character);
  const rules = rulesOf(character);
  const { state, seconds, words } = rules.outlook(character);
  // Trouble that is near is among the marks, and a resting NPC's distant future interests nobody.
  const hasForecast =
    state === 'fine' && seconds !== null && (role === 'pc' || rules.holding(character).length > 0);
  const origin = isLinked(id) ? <LinkBadge id={id} /> : (copyAge(character) ?? role.toUpperCase());
  return (
    <article
      className={classes(styles.tile, fight ? styles.row : styles.card)}
      data-state={state}
      data-psi={rules.hasPsi(character)}
      data-marked={selected || fight?.open || undefined}
      aria-label={name}
      aria-current={fight?.current || undefined}
    >
      {fight && <div className={styles.initiative}>{fight.initiative}</div>}
      <h2 className={styles.who}>
        <button type="button" aria-label={`Open ${name}`} onClick={() => onOpen(id)}>
          <Avatar name={name} portrait={portrait} size={38} />
          <span>
            <NumberedName name={name} />
            <small>
              {defenceOf(character)} · {(fight ?? character).hidden ? 'Hidden' : origin}
            </small>
          </span>
        </button>
      </h2>
      <div className={styles.vitals}>
        <Vitals character={character} />
      </div>
      <Marks character={character} behind={behind} />
      {!fight && hasForecast && <p className={styles.forecast}>{words}</p>}
      <label className={styles.select}>
        <input
          type="checkbox"
          aria-label={`Select ${name}`}
          checked={selected}
          onChange={() => onSelect(id)}
        />
        {selected && <Check size={16} strokeWidth={3} />}
      </label>
    </article>
  );
});
