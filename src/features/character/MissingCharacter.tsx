import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { Trouble } from '~/components/backup/Trouble';
import { ImportFiles } from '~/components/import/ImportFiles';
import { Page, PageHead } from '~/components/page/Page';
import { buttonClass } from '~/ui/Button';

/** In place of a character's pages, when there is no such row. */
export function MissingCharacter(): ReactElement {
  return (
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
