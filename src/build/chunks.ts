import type { Plugin } from 'vite';

type Graph = { getModuleInfo(id: string): { importers: readonly string[] } | null };

/** What only one play page imports goes in its own file, and what both import in a third. */
function playChunk(id: string, graph: Graph): string | null {
  const above = new Set([id]);
  for (const module of above)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) above.add(importer);
  const [d20, gurps] = ['D20Play.tsx', 'GurpsPlay.tsx'].map((page) =>
    [...above].some((module) => module.endsWith(page)),
  );
  if (d20 && gurps) return 'play';
  return d20 ? 'd20' : gurps ? 'gurps' : null;
}

export const CHUNKS = [
  { name: 'start', tags: ['$initial' as const] },
  // Each takes along the libraries that it uses, unless an earlier one has.
  ...['play', 'd20', 'gurps'].map((name) => ({
    debugName: name,
    name: (id: string, graph: Graph) =>
      !id.includes('node_modules') && playChunk(id, graph) === name ? name : null,
  })),
  // One file for what other pages share, in place of dozens that would be fetched one after another.
  { name: 'shared', minShareCount: 2, includeDependenciesRecursively: false },
];

export const STARTING = /\/(index|play|d20|gurps)-.*\.js$/;

/** Has Chrome compile a start's code in the background as it arrives, and not on the main thread at each first call. */
export const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && STARTING.test(file.fileName))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
