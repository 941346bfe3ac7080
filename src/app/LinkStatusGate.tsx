import type { ReactNode } from 'react';
import { componentOnDemand } from '~/components/page/on-demand';
import { useStore } from '~/store/store';

const LinkStatus = componentOnDemand(async () => (await import('~/features/link/LinkLayer')).LinkStatus);

/** The top bar's word on the link. Its code is fetched only once a device is linked. */
export function LinkStatusGate(): ReactNode {
  const link = useStore((state) => state.lists.link?.[0]);
  return link && <LinkStatus link={link} />;
}
