import type { ReactElement } from 'react';
import type { GestaltGroup } from '~/rules/gurps/gestalt/group';
import { levelsIfAllJoin } from '~/rules/gurps/gestalt/lead';
import { Overline } from '~/ui/Layout';
import styles from './Gestalt.module.css';

/** What the gestalt stands to gain, for the abilities that two or more members add to. */
export function PlannedLevels({ group }: { group: GestaltGroup }): ReactElement | false {
  const levels = levelsIfAllJoin(group);
  return (
    levels.length > 0 && (
      <section className={styles.levels} aria-label="Levels if everyone joins">
        <Overline>Levels if everyone joins</Overline>
        <ul>
          {levels.map(({ name, leader, ruling, level }) => (
            <li key={name}>
              {name}{' '}
              <span className="muted">
                {leader.level} to <b>{ruling === 'typed' ? 'the GM’s call' : level.total}</b>
              </span>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
