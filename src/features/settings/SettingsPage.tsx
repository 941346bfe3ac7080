import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { UpdateOffer } from '~/components/backup/UpdateOffer';
import { Page, PageHead } from '~/components/page/Page';
import { openTool } from '~/components/page/tools';
import { RulingsEditor } from '~/components/rulings/RulingsEditor';
import { SYSTEM_NAMES } from '~/rules/character';
import { DEFAULT_SETTINGS, type Settings } from '~/schema/rows';
import { change } from '~/store/change';
import { typing } from '~/store/engine/typing';
import { useStore } from '~/store/store';
import { Button, buttonClass } from '~/ui/Button';
import { Choice, type Option, Switch } from '~/ui/Field';
import { Card, Grid } from '~/ui/Layout';
import { GroupDefaults } from './GroupDefaults';
import { YourData } from './YourData';

const THEMES: Option<Settings['theme']>[] = [
  ['system', 'As the device'],
  ['dark', 'Dark'],
  ['light', 'Light'],
];

const set = (label: string, revise: (settings: Settings) => unknown, field?: string): Promise<unknown> =>
  change(
    async (draft) => {
      const settings = structuredClone((await draft.get('settings', 'settings')) ?? DEFAULT_SETTINGS);
      revise(settings);
      draft.put('settings', settings);
    },
    { label, ...(field && typing(`settings ${field}`)) },
  );

export function SettingsPage(): ReactElement {
  const { theme, sound, rulings } = useStore((state) => state.settings);
  const links = (
    <>
      <Link to="/about" className={buttonClass()}>
        About
      </Link>
      <Button onClick={() => openTool('shortcuts')}>Shortcuts</Button>
    </>
  );
  return (
    <Page head={<PageHead title="Settings" subtitle={`Mindkeep ${__VERSION__}`} actions={links} />}>
      <UpdateOffer place="page" />
      <Card title="This device">
        <Grid min={300}>
          <Choice
            label="Theme"
            value={theme}
            options={THEMES}
            onChange={(theme) => set('theme', (all) => Object.assign(all, { theme }))}
          />
          <Switch
            label="Sound"
            hint="The meditation timer’s chime"
            on={sound}
            onChange={(sound) => set('sound', (all) => Object.assign(all, { sound }))}
          />
        </Grid>
      </Card>
      <YourData />
      {(['d20', 'gurps'] as const).map((system) => (
        <Card key={system} title={`Default ${SYSTEM_NAMES[system]} rulings`}>
          <p className="muted">New characters start with these. Each then keeps its own, on its sheet.</p>
          <RulingsEditor
            system={system}
            value={rulings[system]}
            onChange={(changed, key) =>
              set('default ruling', (all) => Object.assign(all.rulings[system], changed), key)
            }
          />
        </Card>
      ))}
      <GroupDefaults rulings={rulings} />
    </Page>
  );
}
