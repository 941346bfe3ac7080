import { type ReactElement, useEffect, useState } from 'react';
import { Backup } from '~/components/backup/Backup';
import { InstallFirst } from '~/components/backup/InstallFirst';
import { askToPersist } from '~/platform/persistence';
import { Button } from '~/ui/Button';
import { Card, Row } from '~/ui/Layout';

type StorageStatus = { persisted: boolean; usage: number | undefined };

const storageStatus = async (): Promise<StorageStatus> => ({
  persisted: (await navigator.storage?.persisted?.()) ?? false,
  usage: (await navigator.storage?.estimate?.())?.usage,
});

export function YourData(): ReactElement {
  const [known, setKnown] = useState<StorageStatus>();
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    storageStatus().then(setKnown, console.warn);
  }, []);
  async function ask(): Promise<void> {
    await askToPersist();
    setKnown(await storageStatus());
    setAsked(true);
  }
  return (
    <Card title="Your data">
      <InstallFirst />
      <Row spread>
        <p>
          Everything is stored in this browser and nowhere else
          {known?.usage !== undefined && `: ${Math.ceil(known.usage / 1e6)} MB, with the app itself`}.
        </p>
        <Row>
          <Backup />
        </Row>
      </Row>
      <Row spread>
        <p className="muted" aria-live="polite">
          {known?.persisted
            ? 'The browser has promised not to clear it by itself.'
            : asked
              ? 'The browser said no. It usually agrees once Mindkeep is installed.'
              : 'The browser may clear it if the device runs short of space.'}
        </p>
        {!known?.persisted && <Button onClick={ask}>Ask it not to</Button>}
      </Row>
    </Card>
  );
}
