import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { isDown } from '~/rules/common/conditions';
import { rulesOf } from '~/rules/systems';
import styles from './DownBanner.module.css';

/** Says that a character is out of the action, beside the way back. */
export function DownBanner({ character }: { character: Character }): ReactElement | null {
  const [worst, ...others] = rulesOf(character).conditions(character).filter(isDown);
  if (!worst) return null;
  const { WayBack } = screensOf(character);
  return (
    <section className={styles.banner} aria-label="Out of the action">
      <h2 aria-live="assertive">
        <TriangleAlert size={26} /> {worst.label}
      </h2>
      <p>
        {worst.detail} {others.map(({ label }) => `${label} too. `)}
      </p>
      <WayBack character={character} />
    </section>
  );
}
