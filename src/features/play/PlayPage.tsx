import { X } from 'lucide-react';
import type { ComponentType, ReactElement } from 'react';
import { CorrectButton } from '~/components/character/CorrectButton';
import { DownBanner } from '~/components/character/DownBanner';
import { DueRolls } from '~/components/character/DueRolls';
import { Health } from '~/components/character/Health';
import { isPlainFoe, Lists } from '~/components/character/Lists';
import { PickedPanel } from '~/components/character/PickedPanel';
import { States } from '~/components/character/States';
import { useSelection } from '~/components/character/useSelection';
import { useOpenCharacter } from '~/components/open-character';
import { RecentEntries } from '~/components/RecentEntries';
import type { Character, CharacterOf, System } from '~/rules/character';
import { IconButton } from '~/ui/Button';
import { Card } from '~/ui/Layout';
import { LoadGauge } from './d20/LoadGauge';
import { GestaltPart } from './gurps/GestaltPart';
import { PoolGauge } from './gurps/PoolGauge';
import styles from './Play.module.css';

/** What only this page shows of a system: its gauge, and anything that follows its powers. */
type Parts<C> = { PsiGauge: ComponentType<{ character: C }>; AfterPowers?: ComponentType<{ character: C }> };

const PARTS: { [S in System]: Parts<CharacterOf<S>> } = {
  d20: { PsiGauge: LoadGauge },
  gurps: { PsiGauge: PoolGauge, AfterPowers: GestaltPart },
};

/** Three columns in landscape, two rows in portrait, one column on a phone. */
export function PlayPage(): ReactElement {
  const character = useOpenCharacter();
  const { picked, pick } = useSelection(character);
  const { PsiGauge, AfterPowers } = PARTS[character.system] as Parts<Character>;
  const isFoe = isPlainFoe(character);
  return (
    <div className={styles.play}>
      <DownBanner character={character} pinned />
      <div className={styles.cards} data-picked={!!picked}>
        {!isFoe && (
          <Card className={styles.psi} aria-label="Meters">
            <PsiGauge character={character} />
            <CorrectButton character={character} className={styles.correct} />
          </Card>
        )}
        <Card className={styles.body} aria-label="Health">
          <Health character={character} meter>
            {isFoe && <CorrectButton character={character} />}
          </Health>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
          <div className={styles.held} tabIndex={0}>
            <DueRolls character={character} />
            <States character={character} />
          </div>
        </Card>
        <Card className={styles.lists}>
          <Lists character={character} afterPowers={AfterPowers && <AfterPowers character={character} />} />
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: as above. */}
          <div className={styles.latest} tabIndex={0}>
            <RecentEntries characterId={character.id} />
          </div>
        </Card>
        <Card className={styles.action}>
          <IconButton label="Put away" look="quiet" className={styles.dismiss} onClick={() => pick(null)}>
            <X size={20} />
          </IconButton>
          <PickedPanel character={character} />
        </Card>
      </div>
    </div>
  );
}
