import { type ReactElement, useState } from 'react';
import { reportUnwritten } from '~/platform/files';
import { progressReporter } from '~/platform/progress';
import { Button, type Look } from '~/ui/Button';
import { Progress } from '~/ui/Progress';

export function BackUpButton({ label = 'Back up', look }: { label?: string; look?: Look }): ReactElement {
  const [done, setDone] = useState<number>();
  async function run(): Promise<void> {
    setDone(0);
    // The welcome page has this button in its alert, and does not wait for storage.
    await import('~/platform/backup')
      .then(({ backUp }) => backUp(progressReporter(setDone)))
      .catch(reportUnwritten);
    setDone(undefined);
  }
  return (
    <>
      {done !== undefined && <Progress label="Writing…" done={done || undefined} />}
      <Button look={look} onClick={run}>
        {label}
      </Button>
    </>
  );
}
