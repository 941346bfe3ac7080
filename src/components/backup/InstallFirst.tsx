import type { ReactElement } from 'react';
import { isMac, isSafariTab } from '~/platform/device';
import { Notice } from '~/ui/Layout';

export function InstallFirst(): ReactElement | false {
  return (
    isSafariTab() && (
      <Notice>
        <b>Install Mindkeep before you build a character.</b>{' '}
        {isMac()
          ? 'In Safari’s File menu, choose “Add to Dock”.'
          : 'Tap the browser’s Share button, then “Add to Home Screen”.'}{' '}
        In a tab, Safari erases a site’s data after seven days without a visit. The installed app is spared,
        but starts empty: to move there, back up here and import the file in the app.
      </Notice>
    )
  );
}
