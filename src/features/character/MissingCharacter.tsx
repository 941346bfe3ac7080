import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ExportButton } from '~/components/backup/ExportButton';
import { RestorePoints } from '~/components/backup/RestorePoints';
import { Trouble } from '~/components/backup/Trouble';
import { ImportFiles } from '~/components/import/ImportFiles';
import { Page, PageHead } from '~/components/Page';
import { change } from '~/store/actions';
import { Button, buttonClass } from '~/ui/Button';

const remove = (id: string): Promise<unknown> =>
  change((draft) => draft.remove('characters', id), { label: 'removing an unreadable character' });

/** In place of a character's pages, when there is no such row or it cannot be read. */
export function MissingCharacter({ id, unreadable }: { id: string; unreadable: boolean }): ReactElement {
  return unreadable ? (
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
  ) : (
    <Page head={<PageHead title="That character is not here" />}>
      <Trouble text="A link does not carry a character: each browser, and the installed app, keeps its own. Export it where it lives, and import the file here.">
        <Link to="/characters" activeOptions={{ exact: true }} className={buttonClass('primary')}>
          See who is here
        </Link>
        <ImportFiles />
      </Trouble>
    </Page>
  );
}
