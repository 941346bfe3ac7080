/// <reference types="node" />
import type { RequestListener } from 'node:http';
import sirv from 'sirv';

/** Serves the built app. Files are looked up at each request, because a rebuild replaces them. */
export function serveFiles(folder: string): RequestListener {
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Files under assets/ have a hash in their name. The rest must be checked, or an update is never seen.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // Every file is small enough to send whole, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // A rebuild can remove a file between finding and reading it.
    response.once('pipe', (file) => file.once('error', () => response.destroy()));
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}
