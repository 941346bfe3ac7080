import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { Page, PageHead } from '~/components/page/Page';
import { useOffline } from '~/platform/offline';
import { buttonClass } from '~/ui/Button';
import { Card, Grid } from '~/ui/Layout';

function Outside({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <a href={href} target="_blank" rel="noreferrer" className={buttonClass()}>
      {children}
    </a>
  );
}

export function AboutPage(): ReactElement {
  const canWorkOffline = useOffline((state) => state.isPossible);
  return (
    <Page head={<PageHead title="About Mindkeep" subtitle={`Version ${__VERSION__}`} />}>
      <Grid min={380}>
        <Card title="d20 psionics">
          <h3>The house rules at digitalgrunt.com</h3>
          <p>
            Disciplines and Ranks, Drain, Strain, Threshold and meditation are the work of that site’s author.
            The starter powers and the Sample Psionist are Mindkeep’s own, not the author’s.
          </p>
          <Outside href="http://digitalgrunt.com/gaming/dnd/psionics/psionics.html">
            Read the d20 house rules
          </Outside>
        </Card>
        <Card title="GURPS psionics">
          <h3>The house rules by dangerousthing</h3>
          <p>
            Powering psi with QP, both methods of extra effort, Jam and gestalts follow the rules that
            dangerousthing publishes. Mindkeep holds no text from the GURPS books, which you need in order to
            play.
          </p>
          <Outside href="https://publish.obsidian.md/dangerousthing/Psionics">
            Read the GURPS house rules
          </Outside>
        </Card>
        <Card title="Trademark">
          <p>
            GURPS is a trademark of Steve Jackson Games. Mindkeep is a free, unofficial game aid. It is not
            endorsed by Steve Jackson Games, nor by the author of either set of house rules.
          </p>
          <Outside href="http://www.sjgames.com/general/online_policy.html">
            Steve Jackson Games Online Policy
          </Outside>
        </Card>
        <Card title="This app">
          <p>
            Mindkeep {canWorkOffline && 'works offline, and '}has no account, server or tracking. Your
            characters stay in this browser until you export them. Its own code and text are under the MIT
            licence.
          </p>
          <Link to="/rules" className={buttonClass()}>
            How Mindkeep reads the rules
          </Link>
        </Card>
      </Grid>
    </Page>
  );
}
