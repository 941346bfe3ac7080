import type { LucideIcon } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { PowerLine } from '~/components/system-screens';
import { tint } from '~/ui/classes';
import styles from './PickList.module.css';

type GroupProps = {
  title: string;
  Icon?: LucideIcon;
  colour?: string;
  tiled?: boolean;
  /** The tiles' names are so short that six fit across. */
  narrow?: boolean;
  children: ReactNode;
};

const Heading = memo(function Heading({
  title,
  Icon,
  colour = 'muted',
}: Pick<GroupProps, 'title' | 'Icon' | 'colour'>): ReactElement {
  return (
    <h2 style={tint(colour)}>
      {Icon && <Icon size={16} />} {title}
    </h2>
  );
});

export function PickGroup({ title, Icon, colour, tiled, narrow, children }: GroupProps): ReactElement {
  return (
    <div className={styles.group}>
      <Heading title={title} Icon={Icon} colour={colour} />
      <div className={tiled ? styles.tiles : styles.rows} data-narrow={narrow || undefined}>
        {children}
      </div>
    </div>
  );
}

/** Rows take plain values and a stable `onPick`, so that a tap redraws only those that changed. */
type Pickable = { id: string; name: string; picked: boolean; onPick: (id: string) => void };

export const PowerRow = memo(function PowerRow(
  row: Pickable & PowerLine & { urgent?: boolean },
): ReactElement {
  return (
    <button
      type="button"
      className={styles.row}
      data-urgent={row.urgent}
      aria-pressed={row.picked}
      onClick={() => row.onPick(row.id)}
    >
      <b>{row.name}</b> <small>{row.detail}</small>{' '}
      <span className={row.held ? styles.held : styles.tag} style={tint(row.colour)}>
        {row.tag}
      </span>
    </button>
  );
});

type RollProps = Pickable & { figure: string; detail: string; tiled: boolean; detailed: boolean };

/** Its name reads "Will +6" however it is laid out. */
export const RollRow = memo(function RollRow(row: RollProps): ReactElement {
  return (
    <button
      type="button"
      className={row.tiled ? styles.tile : styles.row}
      aria-pressed={row.picked}
      onClick={() => row.onPick(row.id)}
    >
      <b>{row.name}</b> <strong>{row.figure}</strong>{' '}
      {(!row.tiled || row.detailed) && row.detail && <small>{row.detail}</small>}
    </button>
  );
});
