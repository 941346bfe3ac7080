import type { ReactNode } from 'react';
import { useLinkDialog } from '~/components/link/dialogs';
import { componentOnDemand } from '~/components/page/on-demand';
import { useList } from '~/store/hooks';
import { useStore } from '~/store/store';

// The link's code is fetched only once a device is linked, or someone opens one of its dialogs.
const screens = (): Promise<typeof import('~/features/link/LinkLayer')> =>
  import('~/features/link/LinkLayer');
const LinkLayer = componentOnDemand(async () => (await screens()).LinkLayer);
const LinkStatus = componentOnDemand(async () => (await screens()).LinkStatus);

export function LinkStatusGate(): ReactNode {
  const link = useStore((state) => state.lists.link?.[0]);
  return link && <LinkStatus link={link} />;
}

export function LinkGate(): ReactNode {
  const [link] = useList('link');
  const dialog = useLinkDialog();
  return (link || dialog) && <LinkLayer link={link} />;
}
