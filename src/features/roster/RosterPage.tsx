import type { ReactElement } from 'react';
import { Backup, BackupReminder } from '~/components/backup/Backup';
import { InstallFirst } from '~/components/backup/InstallFirst';
import { ShareButton } from '~/components/backup/ShareButton';
import { UpdateOffer } from '~/components/backup/UpdateOffer';
import { Page, PageHead } from '~/components/page/Page';
import { counted } from '~/rules/common/words';
import { useList } from '~/store/hooks';
import { Row } from '~/ui/Layout';
import { CharacterList } from './CharacterList';
import { OwnCharacter, Samples } from './Starters';
import { Welcome } from './Welcome';

export { loadFirstPage } from './CharacterList';

export function RosterPage(): ReactElement {
  const cards = useList('cards');
  const kept = cards.filter((card) => card.binnedAt === null).length;
  return (
    <Page
      head={
        <PageHead
          title="Characters"
          subtitle={kept > 0 && `${counted(kept, 'character')} on this device`}
          actions={
            <>
              <Backup />
              {kept > 0 && <ShareButton />}
            </>
          }
        />
      }
    >
      <UpdateOffer place="page" />
      <InstallFirst />
      <BackupReminder />
      {kept === 0 ? (
        <Welcome />
      ) : (
        <Row>
          <OwnCharacter />
          <Samples />
        </Row>
      )}
      {cards.length > 0 && <CharacterList cards={cards} />}
    </Page>
  );
}
