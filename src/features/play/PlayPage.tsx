import { X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { CorrectButton } from '~/components/character/CorrectButton';
import { DownBanner } from '~/components/character/DownBanner';
import { DueRolls } from '~/components/character/DueRolls';
import { Health } from '~/components/character/Health';
import { isPlainFoe, Lists } from '~/components/character/Lists';
import { PickedPanel } from '~/components/character/PickedPanel';
import { States } from '~/components/character/States';
import { clearPicked, useSelection } from '~/components/character/useSelection';
import { useOpenCharacter } from '~/components/page/open-character';
import { RecentEntries } from '~/components/report/RecentEntries';
import { screensOf } from '~/components/systems';
import { IconButton } from '~/ui/Button';
import { Card } from '~/ui/Layout';
import { scrollSign } from '~/ui/scroll-sign';
import styles from './Play.module.css';

const PutAway = memo(function PutAway({ id }: { id: string }): ReactElement {
  return (
    <IconButton label="Put away" look="quiet" className={styles.dismiss} onClick={() => clearPicked(id)}>
      <X size={20} />
    </IconButton>
  );
});

/** Three columns in landscape, two rows in portrait, one column on a phone. */
export function PlayPage(): ReactElement {
  const character = useOpenCharacter();
  const { picked } = useSelection(character);
  const { PsiGauge, AfterPowers } = screensOf(character);
  const isFoe = isPlainFoe(character);
  return (
    <div className={styles.play}>
      <DownBanner character={character} pinned />
      <div className={styles.cards} data-picked={!!picked} data-foe={isFoe}>
        {!isFoe && (
          <Card className={styles.psi} aria-label="Meters">
            <PsiGauge character={character} />
            <CorrectButton id={character.id} className={styles.correct} />
          </Card>
        )}
        <Card className={styles.body} aria-label="Health">
          <Health character={character} meter>
            {isFoe && <CorrectButton id={character.id} />}
          </Health>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
          <div ref={scrollSign} className={styles.held} tabIndex={0}>
            <DueRolls character={character} />
            <States character={character} />
          </div>
        </Card>
        <Card className={styles.lists}>
          <Lists character={character} afterPowers={AfterPowers && <AfterPowers character={character} />} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above. */}
          <div ref={scrollSign} className={styles.latest} tabIndex={0}>
            <RecentEntries characterId={character.id} />
          </div>
        </Card>
        <Card className={styles.action}>
          <PutAway id={character.id} />
          <PickedPanel character={character} />
        </Card>
      </div>
    </div>
  );
}
