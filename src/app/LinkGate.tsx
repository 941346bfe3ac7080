import type { ReactNode } from 'react';
import { useLinkDialog } from '~/components/link/dialogs';
import { componentOnDemand } from '~/components/page/on-demand';
import { useList } from '~/store/hooks';

// The link's code is fetched only once a device is linked, or someone opens one of its dialogs.
const LinkLayer = componentOnDemand(async () => (await import('~/features/link/LinkLayer')).LinkLayer);

export function LinkGate(): ReactNode {
  const [link] = useList('link');
  const dialog = useLinkDialog();
  return (link || dialog) && <LinkLayer link={link} />;
}
