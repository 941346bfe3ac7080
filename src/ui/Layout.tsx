import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classes } from './classes';
import styles from './Layout.module.css';

type Box = ComponentProps<'div'>;

export function Stack({ className, ...rest }: Box): ReactElement {
  return <div className={classes(styles.stack, className)} {...rest} />;
}

/** Side by side, wrapping. `spread` pushes the ends apart; `unbroken` never wraps; `compact` suits many chips. */
export function Row({
  className,
  spread,
  unbroken,
  compact,
  ...rest
}: Box & { spread?: boolean; unbroken?: boolean; compact?: boolean }): ReactElement {
  return (
    <div
      className={classes(
        styles.row,
        spread && styles.spread,
        unbroken && styles.unbroken,
        compact && styles.compact,
        className,
      )}
      {...rest}
    />
  );
}

/** As many equal columns of at least `min` pixels as fit. */
export function Grid({ min, className, ...rest }: Box & { min: number }): ReactElement {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${min}px, 100%), 1fr))`;
  return <div className={classes(styles.grid, className)} style={{ gridTemplateColumns }} {...rest} />;
}

/** The small capitals above a group. */
export function Overline({ children }: { children: ReactNode }): ReactElement {
  return <h2 className={styles.overline}>{children}</h2>;
}

type CardProps = Omit<ComponentProps<'section'>, 'title'> & { title?: ReactNode; actions?: ReactNode };

export function Card({ title, actions, className, children, ...rest }: CardProps): ReactElement {
  return (
    <section className={classes(styles.card, className)} {...rest}>
      {title && (
        <Row spread>
          <Overline>{title}</Overline>
          {actions}
        </Row>
      )}
      {children}
    </section>
  );
}

/** Said in place, and never in a dialog. */
export function Notice({
  tone = 'warning',
  className,
  ...rest
}: Box & { tone?: 'warning' | 'danger' | 'info' }): ReactElement {
  return <div className={classes(styles.notice, styles[tone], className)} {...rest} />;
}
