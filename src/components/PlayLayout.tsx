import { Link } from '@tanstack/react-router';
import { X } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { buttonClass, IconButton } from '~/ui/Button';
import { classes, tint } from '~/ui/classes';
import { Card, Overline } from '~/ui/Layout';
import styles from './PlayLayout.module.css';
import { RecentEntries } from './RecentEntries';

type Props = {
  characterId: string;
  meters: ReactNode;
  /** The forecast, and what is being held. */
  forecast: ReactNode;
  /** PowerGroups. Undefined, like `action`, when there are none yet. */
  powers: ReactNode;
  /** An ActionPanel. */
  action: ReactNode;
  /** A Bar with the cost ghosted, for a phone, where the action hides the meters. */
  bar?: ReactNode;
  /** On a phone the action rises over the page, and only once the player has picked a power. */
  picked: boolean;
  onDismiss: () => void;
};

/** The play page of either system: three columns in landscape, two rows in portrait, one column on a phone. */
export function PlayLayout({
  characterId,
  meters,
  forecast,
  powers,
  action,
  bar,
  picked,
  onDismiss,
}: Props): ReactElement {
  return (
    <div className={styles.play}>
      <Card className={styles.meters} aria-label="Meters">
        {meters}
      </Card>
      <Card className={styles.forecast} title="Forecast">
        {forecast}
      </Card>
      <Card className={styles.list}>
        <div className={styles.powers}>
          {powers ?? (
            <Link to="/characters/$id/sheet" params={{ id: characterId }} className={buttonClass()}>
              Add powers on the sheet
            </Link>
          )}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
        <div className={styles.latest} tabIndex={0}>
          {<RecentEntries characterId={characterId} />}
        </div>
      </Card>
      <Card className={classes(styles.action, !picked && styles.unpicked)}>
        <IconButton label="Put away" look="quiet" className={styles.dismiss} onClick={onDismiss}>
          <X size={20} />
        </IconButton>
        {action ?? <p className="muted">Odds and cost show here before you activate anything.</p>}
        <div className={styles.bar}>{bar}</div>
      </Card>
    </div>
  );
}

export function PowerGroup({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.group}>
      <Overline>{title}</Overline>
      {children}
    </div>
  );
}

type RowProps = {
  id: string;
  name: string;
  detail: string;
  /** What it costs or how it stands, at the right, in the colour token `colour`. */
  tag: string;
  colour: string;
  selected: boolean;
  /** Keep this stable, and sixty rows cost a tap nothing. */
  onSelect: (id: string) => void;
};

export const PowerRow = memo(function PowerRow({
  id,
  name,
  detail,
  tag,
  colour,
  selected,
  onSelect,
}: RowProps): ReactElement {
  return (
    <button type="button" className={styles.row} aria-pressed={selected} onClick={() => onSelect(id)}>
      <span>
        <b>{name} </b>
        <small>{detail} </small>
      </span>
      <span style={tint(colour)}>{tag}</span>
    </button>
  );
});
