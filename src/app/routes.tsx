import {
  createHashHistory,
  createRootRoute,
  createRoute,
  createRouter,
  redirect,
} from '@tanstack/react-router';
import { CharacterPages } from '~/features/character/CharacterPages';
import { PlayClock, PlayPage } from '~/features/play/PlayPage';
import { preloadList, RosterPage } from '~/features/roster/RosterPage';
import { load } from '~/store/load';
import { isCharacter, useStore } from '~/store/store';
import { deferred } from '~/ui/deferred';
import { Crashed, NotFound } from './ErrorPages';
import { resumed } from './head-start';
import { Shell } from './Shell';

const root = createRootRoute({ component: Shell });
const inRoot = (): typeof root => root;

/** A start falls back to the roster when the last character has gone. */
let resuming = resumed !== null;

/** Brings in what a character's pages show, and the play page's code. */
async function openCharacter(id: string): Promise<void> {
  const expected = resuming;
  resuming = false;
  await load({ characters: [id], latest: [id] });
  const held = useStore.getState().characters.get(id);
  const isHere = isCharacter(held);
  if (expected && !(isHere && held.binnedAt === null)) throw redirect({ to: '/characters', replace: true });
}

const start = createRoute({
  getParentRoute: inRoot,
  path: '/',
  beforeLoad() {
    throw redirect({ to: '/characters', replace: true });
  },
});

const roster = createRoute({
  getParentRoute: inRoot,
  path: '/characters',
  async loader() {
    await load({ lists: ['cards', 'groups'] });
    if (useStore.getState().lists.cards?.length) await preloadList();
  },
  component: RosterPage,
});

const character = createRoute({
  getParentRoute: inRoot,
  path: '/characters/$id',
  loader: ({ params }) => openCharacter(params.id),
  component: () => <CharacterPages clock={<PlayClock />} />,
});
const inCharacter = (): typeof character => character;

const play = createRoute({ getParentRoute: inCharacter, path: '/', component: PlayPage });

const sheet = createRoute({
  getParentRoute: inCharacter,
  path: 'sheet',
  loader: () => load({ lists: ['groups', 'packs', 'library'] }),
  component: deferred(async () => (await import('~/features/sheet/SheetPage')).SheetPage),
});

const meditate = createRoute({
  getParentRoute: inCharacter,
  path: 'meditate',
  component: deferred(async () => (await import('~/features/meditation/MeditationPage')).MeditationPage),
});

const journal = createRoute({
  getParentRoute: inCharacter,
  path: 'journal',
  component: deferred(async () => (await import('~/features/journal/JournalPage')).JournalPage),
});

const print = createRoute({
  getParentRoute: inCharacter,
  path: 'print',
  component: deferred(async () => (await import('~/features/print/PrintPage')).PrintPage),
});

const restore = createRoute({
  getParentRoute: inCharacter,
  path: 'restore',
  component: deferred(async () => (await import('~/features/restore/RestorePage')).RestorePage),
});

const newCharacter = createRoute({
  getParentRoute: inRoot,
  path: '/new',
  loader: () => load(),
  component: deferred(
    async () => (await import('~/features/new-character/NewCharacterPage')).NewCharacterPage,
  ),
});

const table = createRoute({
  getParentRoute: inRoot,
  path: '/table',
  loader: async () => (await import('~/features/table/seating')).loadTable(),
  component: deferred(async () => (await import('~/features/table/TablePage')).TablePage),
});

const gestalt = createRoute({
  getParentRoute: inRoot,
  path: '/gestalt',
  validateSearch: ({ id }): { id?: string } => (typeof id === 'string' ? { id } : {}),
  async loader() {
    await load({ lists: ['gestalts', 'cards', 'groups'] });
    const members = useStore.getState().lists.gestalts?.flatMap((row) => row.members);
    await load({ characters: members?.flatMap((member) => member.characterId ?? []) });
  },
  component: deferred(async () => (await import('~/features/gestalt/GestaltPage')).GestaltPage),
});

const library = createRoute({
  getParentRoute: inRoot,
  path: '/library',
  loader: () => load({ lists: ['packs', 'library', 'cards'] }),
  component: deferred(async () => (await import('~/features/library/LibraryPage')).LibraryPage),
});

const about = createRoute({
  getParentRoute: inRoot,
  path: '/about',
  loader: () => load(),
  component: deferred(async () => (await import('~/features/about/AboutPage')).AboutPage),
});

const rules = createRoute({
  getParentRoute: inRoot,
  path: '/rules',
  validateSearch: ({ topic }): { topic?: string } => (typeof topic === 'string' ? { topic } : {}),
  loader: () => load(),
  component: deferred(async () => (await import('~/features/rules/RulesPage')).RulesPage),
});

const settings = createRoute({
  getParentRoute: inRoot,
  path: '/settings',
  loader: () => load(),
  component: deferred(async () => (await import('~/features/settings/SettingsPage')).SettingsPage),
});

const routeTree = root.addChildren([
  start,
  roster,
  character.addChildren([play, sheet, meditate, journal, print, restore]),
  newCharacter,
  table,
  gestalt,
  library,
  settings,
  rules,
  about,
]);

// Hash history, because a static host in a sub-folder has no rewrites.
export const router = createRouter({
  routeTree,
  history: createHashHistory(),
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
  notFoundMode: 'root',
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
