import { type ReactElement, useState } from 'react';
import { progressReporter } from '~/platform/progress';
import { Button, type Look } from '~/ui/Button';
import { Progress } from '~/ui/Progress';
import { withExports } from './lazy-exports';

export function BackUpButton({ label = 'Back up', look }: { label?: string; look?: Look }): ReactElement {
  const [done, setDone] = useState<number>();
  async function run(): Promise<void> {
    if (done !== undefined) return;
    setDone(0);
    await withExports(({ backUp }) => backUp(progressReporter(setDone)));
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
