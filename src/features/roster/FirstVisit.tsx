import { useRouter } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { InstallFirst } from '~/components/backup/InstallFirst';
import { Page, PageHead } from '~/components/page/Page';
import { useTool } from '~/components/page/tools';
import { type State, useStore } from '~/store/store';
import { Welcome } from './Welcome';

export const isUnused = ({ lists, history }: State): boolean => !lists.cards?.length && history.serial === 0;

/**
 * The Characters page of a device that has never been used. It is the one page that waits for the network, so it
 * loads no rules, and gives way to the full page when something needs them.
 */
export function FirstVisit(): ReactElement {
  const router = useRouter();
  const isStillUnused = useStore(isUnused);
  const needsMore = useTool() !== null || !isStillUnused;
  useEffect(() => {
    // A new sample may already be on its way to its own page.
    if (needsMore && router.history.location.pathname === '/')
      router.navigate({ to: '/characters', replace: true });
  }, [needsMore, router]);
  return (
    <Page head={<PageHead title="Characters" />}>
      <InstallFirst />
      <Welcome />
    </Page>
  );
}
