import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { rulesOf } from '~/rules/systems';
import styles from './DownBanner.module.css';

/** Says that a character is out of the action, beside the way back. */
export function DownBanner({ character }: { character: Character }): ReactElement | null {
  if (rulesOf(character).outlook(character).state !== 'down') return null;
  const { WayBack } = screensOf(character);
  return (
    <section className={styles.banner} aria-label="Out of the action">
      <h2 aria-live="assertive">
        <TriangleAlert size={26} /> {rulesOf(character).conditions(character)[0]?.label}
      </h2>
      {WayBack && <WayBack character={character} />}
    </section>
  );
}
