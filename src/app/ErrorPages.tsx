import { Link } from '@tanstack/react-router';
import { type ReactElement, use, useEffect } from 'react';
import { BackUpButton } from '~/components/backup/BackUpButton';
import { Trouble } from '~/components/backup/Trouble';
import { OpenCharacter } from '~/components/page/open-character';
import { Page, PageHead } from '~/components/page/Page';
import { describeFault, reportFailedRead } from '~/store/engine/faults';
import { Button, buttonClass } from '~/ui/Button';
import { forgetAllKept } from '~/ui/useKeptState';
import { load } from './load';

const TO_ROSTER = (
  <Link to="/characters" activeOptions={{ exact: true }} className={buttonClass()}>
    See your characters
  </Link>
);

/** A draft outlives a reload, so one that caused the fault would cause it again. */
function reloadAfresh(): void {
  forgetAllKept();
  location.reload();
}

/** Part of the entry, because the fault may be that no more code can be loaded. */
export function Crashed({ error }: { error: unknown }): ReactElement {
  const trouble = (
    <Trouble
      fault={`This page could not be shown. ${describeFault(error)}`}
      text="Nothing that was saved has been changed. You can save a copy of it all, and carry on."
    >
      <BackUpButton label="Save a copy" look="primary" />
      <Button onClick={() => location.reload()}>Reload</Button>
      {TO_ROSTER}
      <Button look="quiet" onClick={reloadAfresh}>
        Drop unsaved drafts
      </Button>
    </Trouble>
  );
  // A character's pages already have their frame.
  return use(OpenCharacter) ? (
    trouble
  ) : (
    <Page head={<PageHead title="Something went wrong" />}>{trouble}</Page>
  );
}

export function NotFound(): ReactElement {
  // It has no route, and so no loader, to bring in the theme and the undo stack.
  useEffect(() => {
    load().catch(reportFailedRead);
  }, []);
  return (
    <Page head={<PageHead title="There is no such page" />}>
      <Trouble text="The address may be mistyped, or from another version of Mindkeep. Your data is not affected.">
        {TO_ROSTER}
      </Trouble>
    </Page>
  );
}
