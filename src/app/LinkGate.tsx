import { lazy, type ReactElement, Suspense } from 'react';
import { useLinkDialog } from '~/components/link/dialogs';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';

// The link's code is fetched only once a device is linked, or someone opens one of its dialogs.
const screens = (): Promise<typeof import('~/features/link/LinkLayer')> =>
  import('~/features/link/LinkLayer');
const LinkLayer = lazy(async () => ({ default: (await screens()).LinkLayer }));
const LinkStatus = lazy(async () => ({ default: (await screens()).LinkStatus }));

export function LinkStatusGate(): ReactElement {
  const link = useStore((state) => state.lists.link?.[0]);
  return <Suspense>{link && <LinkStatus link={link} />}</Suspense>;
}

export function LinkGate(): ReactElement {
  const [link] = useList('link');
  const dialog = useLinkDialog();
  return <Suspense>{(link || dialog) && <LinkLayer link={link} />}</Suspense>;
}
