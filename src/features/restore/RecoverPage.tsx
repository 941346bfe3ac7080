import { Navigate, useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ExportButton } from '~/components/backup/ExportButton';
import { Trouble } from '~/components/backup/Trouble';
import { ImportFiles } from '~/components/import/ImportFiles';
import { Page, PageHead } from '~/components/page/Page';
import { change } from '~/store/change';
import { useStoredCharacter } from '~/store/hooks';
import { isCharacter } from '~/store/store';
import { Button } from '~/ui/Button';
import { RestorePoints } from './RestorePoints';

const remove = (id: string): Promise<unknown> =>
  change((draft) => draft.remove('characters', id), { label: 'removing an unreadable character' });

/** In place of a character's pages, for as long as its row cannot be read. */
export function RecoverPage(): ReactElement {
  const { id } = useParams({ from: '/shell/characters/$id/recover' });
  const stored = useStoredCharacter(id);
  if (!stored || isCharacter(stored)) return <Navigate to="/characters/$id" params={{ id }} replace />;
  return (
    <Page head={<PageHead title="This character cannot be read" />}>
      <Trouble text="Its saved data is damaged, or comes from a newer version of Mindkeep. It has been left exactly as it is, and every backup includes it. Go back to a restore point, or import an earlier file of it.">
        <ExportButton id={id} label="Export raw data" look="primary" />
        <ImportFiles />
        <Button look="danger" onClick={() => remove(id)}>
          Remove it
        </Button>
      </Trouble>
      <RestorePoints id={id} />
    </Page>
  );
}
