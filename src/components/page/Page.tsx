import { type ReactElement, type ReactNode, useEffect } from 'react';
import { classes } from '~/ui/classes';
import styles from './Page.module.css';
import { UndoButtons } from './UndoButtons';

type HeadProps = {
  title: string;
  subtitle?: ReactNode;
  /** Left of the title, such as a portrait. */
  badge?: ReactNode;
  /** Right of the title, or under it where there is no room. */
  actions?: ReactNode;
  /** A few small buttons that stay beside the title. */
  tools?: ReactNode;
};

export function PageHead({ title, subtitle, badge, actions, tools }: HeadProps): ReactElement {
  useEffect(() => {
    document.title = `${title} · Mindkeep`;
  }, [title]);
  return (
    <div className={styles.head}>
      {badge}
      <div className={styles.titles}>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
      {tools && <div className={styles.tools}>{tools}</div>}
    </div>
  );
}

type Props = {
  head: ReactNode;
  /** Stays at the bottom of the screen, left of Undo. */
  dock?: ReactNode;
  /** On a tablet, gives the children exactly the height left, and the page does not scroll. */
  fill?: boolean;
  /** For a page that shows several characters. */
  undoSaysWhose?: boolean;
  children: ReactNode;
};

/** The frame of every page. */
export function Page({ head, dock, fill, undoSaysWhose, children }: Props): ReactElement {
  return (
    <>
      <main className={classes(styles.page, fill && styles.fill)}>
        {head}
        {children}
      </main>
      <footer className={styles.dock}>
        {dock}
        <UndoButtons saysWhose={undoSaysWhose} />
      </footer>
    </>
  );
}
