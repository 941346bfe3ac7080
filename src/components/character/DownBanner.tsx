import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { screensOf } from '~/components/systems';
import type { Character } from '~/rules/character';
import { isDown } from '~/rules/common/effects/conditions';
import { rulesOf } from '~/rules/systems';
import styles from './DownBanner.module.css';

/** A phone's action sheet leaves room for a pinned banner only at the top of the screen. */
const reveal = (banner: HTMLElement | null): void => banner?.scrollIntoView({ block: 'start' });

/** Says that a character is out of the action, beside the way back. Its frame is always there, so that it is announced. */
export function DownBanner({ character, pinned }: { character: Character; pinned?: boolean }): ReactElement {
  const [worst, ...others] = rulesOf(character).conditions(character).filter(isDown);
  const { WayBack } = screensOf(character);
  return (
    <div className={styles.frame} data-pinned={pinned} aria-live="assertive">
      {worst && (
        <section ref={pinned ? reveal : undefined} className={styles.banner} aria-label="Out of the action">
          <h2>
            <TriangleAlert size={26} /> {worst.label}
          </h2>
          <p>
            {worst.detail} {others.map(({ label }) => `${label} too. `)}
          </p>
          <WayBack character={character} />
        </section>
      )}
    </div>
  );
}
