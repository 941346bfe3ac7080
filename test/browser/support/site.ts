import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

const FOLDER = '/some/folder/';

/** A static host with no rewrites, serving a build from a sub-folder. `deploy` swaps in another build. */
export async function serve(folder = DIST, options = { dev: true }) {
  let files = sirv(folder, options);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    deploy(next) {
      files = sirv(next, options);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
