import {
  createRootRouteWithContext,
  createRoute,
  createRouter,
  lazyRouteComponent,
  type RouterHistory,
  redirect,
} from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { FirstVisit, isUnused } from '~/features/roster/FirstVisit';
import { lastCharacter } from '~/platform/last-character';
import { isLinked } from '~/schema/link';
import { reportFailedRead } from '~/store/engine/faults';
import { isCharacter, useStore } from '~/store/store';
import { loadFonts } from '~/ui/fonts';
import { Crashed, NotFound } from './ErrorPages';
import { Frame } from './Frame';
import { hasNoDatabase, load } from './load';

const root = createRootRouteWithContext<{ history: RouterHistory }>()({ component: Frame });

function Start(): ReactElement {
  // Once the page is drawn, storage is opened after all, so that it follows other tabs.
  useEffect(() => void load({ lists: ['cards'] }).catch(reportFailedRead), []);
  return <FirstVisit />;
}

const start = createRoute({
  getParentRoute: () => root,
  path: '/',
  async loader() {
    const id = lastCharacter()?.id;
    if (id) {
      // They are cached by now. On a first visit they would hold up the scripts.
      void loadFonts();
      throw redirect({ to: '/characters/$id', params: { id }, state: { resumed: true }, replace: true });
    }
    if (await hasNoDatabase()) return;
    await load({ lists: ['cards', 'link'] });
    const state = useStore.getState();
    if (!isUnused(state) || state.lists.link?.length) throw redirect({ to: '/characters', replace: true });
  },
  component: Start,
});

const shell = createRoute({
  getParentRoute: () => root,
  id: 'shell',
  component: lazyRouteComponent(() => import('./Shell'), 'Shell'),
});

const inShell = (): typeof shell => shell;

const roster = createRoute({
  getParentRoute: inShell,
  path: '/characters',
  async loader() {
    const [{ loadFirstPage }] = await Promise.all([
      import('~/features/roster/RosterPage'),
      load({ lists: ['cards', 'groups'] }),
    ]);
    await loadFirstPage();
  },
  component: lazyRouteComponent(() => import('~/features/roster/RosterPage'), 'RosterPage'),
});

const character = createRoute({
  getParentRoute: inShell,
  path: '/characters/$id',
  async loader({ params: { id }, location }) {
    // A player's character is not the GM's to edit or export, so it has no pages here.
    if (isLinked(id)) throw redirect({ to: '/table', replace: true });
    await load({ characters: [id], latest: [id], lists: ['link'] });
    const stored = useStore.getState().characters.get(id);
    const isHere = isCharacter(stored) && stored.binnedAt === null;
    // A start falls back to the roster when the last character has gone.
    if (location.state.resumed && !isHere) throw redirect({ to: '/characters', replace: true });
  },
  component: lazyRouteComponent(() => import('./character'), 'CharacterFrame'),
});
const inCharacter = (): typeof character => character;

const play = createRoute({
  getParentRoute: inCharacter,
  path: '/',
  component: lazyRouteComponent(() => import('./character'), 'PlayPage'),
});

const sheet = createRoute({
  getParentRoute: inCharacter,
  path: 'sheet',
  loader: async ({ params: { id } }) => (await import('~/features/sheet/SheetPage')).loadSheet(id),
  component: lazyRouteComponent(() => import('~/features/sheet/SheetPage'), 'SheetPage'),
});

const meditate = createRoute({
  getParentRoute: inCharacter,
  path: 'meditate',
  component: lazyRouteComponent(() => import('~/features/meditation/MeditationPage'), 'MeditationPage'),
});

const journal = createRoute({
  getParentRoute: inCharacter,
  path: 'journal',
  component: lazyRouteComponent(() => import('~/features/journal/JournalPage'), 'JournalPage'),
});

const print = createRoute({
  getParentRoute: inCharacter,
  path: 'print',
  component: lazyRouteComponent(() => import('~/features/print/PrintPage'), 'PrintPage'),
});

const restore = createRoute({
  getParentRoute: inCharacter,
  path: 'restore',
  component: lazyRouteComponent(() => import('~/features/restore/RestorePage'), 'RestorePage'),
});

const recover = createRoute({
  getParentRoute: inShell,
  path: '/characters/$id/recover',
  loader: ({ params: { id } }) => load({ characters: [id] }),
  component: lazyRouteComponent(() => import('~/features/restore/RecoverPage'), 'RecoverPage'),
});

const newCharacter = createRoute({
  getParentRoute: inShell,
  path: '/new',
  loader: () => load(),
  component: lazyRouteComponent(() => import('~/features/sheet/new/NewCharacterPage'), 'NewCharacterPage'),
});

const table = createRoute({
  getParentRoute: inShell,
  path: '/table',
  loader: async () => (await import('~/features/table/seating')).loadTable(),
  component: lazyRouteComponent(() => import('~/features/table/TablePage'), 'TablePage'),
});

const invitation = createRoute({
  getParentRoute: inShell,
  path: '/mindkeep:join',
  beforeLoad({ context: { history }, location: { searchStr } }) {
    // This takes the secret out of the address bar. The router's own copy has had its values read as JSON.
    const state = { invitation: `${location.origin}${location.pathname}#${history.location.href}` };
    if (searchStr) throw redirect({ to: '/mindkeep:join', state, replace: true });
  },
  loader: () => load({ lists: ['cards', 'link'] }),
  component: lazyRouteComponent(() => import('~/features/link/LinkLayer'), 'InvitationPage'),
});

const gestalt = createRoute({
  getParentRoute: inShell,
  path: '/gestalt',
  validateSearch: ({ id }): { id?: string } => (typeof id === 'string' ? { id } : {}),
  async loader() {
    await load({ lists: ['gestalts', 'cards', 'groups'] });
    const members = useStore.getState().lists.gestalts?.flatMap((row) => row.members);
    await load({ characters: members?.flatMap((member) => member.characterId ?? []) });
  },
  component: lazyRouteComponent(() => import('~/features/gestalt/GestaltPage'), 'GestaltPage'),
});

const library = createRoute({
  getParentRoute: inShell,
  path: '/library',
  loader: () => load({ lists: ['packs', 'library', 'cards'] }),
  component: lazyRouteComponent(() => import('~/features/library/LibraryPage'), 'LibraryPage'),
});

const about = createRoute({
  getParentRoute: inShell,
  path: '/about',
  loader: () => load(),
  component: lazyRouteComponent(() => import('~/features/about/AboutPage'), 'AboutPage'),
});

const rules = createRoute({
  getParentRoute: inShell,
  path: '/rules',
  validateSearch: ({ topic }): { topic?: string } => (typeof topic === 'string' ? { topic } : {}),
  loader: () => load(),
  component: lazyRouteComponent(() => import('~/features/rules/RulesPage'), 'RulesPage'),
});

const settings = createRoute({
  getParentRoute: inShell,
  path: '/settings',
  loader: () => load(),
  component: lazyRouteComponent(() => import('~/features/settings/SettingsPage'), 'SettingsPage'),
});

const routeTree = root.addChildren([
  start,
  shell.addChildren([
    character.addChildren([play, sheet, meditate, journal, print, restore]),
    roster,
    recover,
    newCharacter,
    table,
    invitation,
    gestalt,
    library,
    settings,
    rules,
    about,
  ]),
]);

export const createAppRouter = (history: RouterHistory) =>
  createRouter({
    routeTree,
    history,
    context: { history },
    // Loaders fill the store, which keeps itself fresh, so a page never opens on what an earlier visit loaded.
    defaultGcTime: 0,
    defaultErrorComponent: Crashed,
    defaultNotFoundComponent: NotFound,
    notFoundMode: 'root',
  });

declare module '@tanstack/react-router' {
  interface Register {
    router: ReturnType<typeof createAppRouter>;
  }
  interface HistoryState {
    resumed?: boolean;
    invitation?: string;
  }
}
