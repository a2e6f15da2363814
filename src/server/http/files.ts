import { basename, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';

export const WEB = fileURLToPath(new URL('../../web', import.meta.url));
/** What describes a file, and so not the refusal that is sent in its place. */
const FILE_HEADERS = ['content-encoding', 'content-type', 'cache-control', 'etag', 'last-modified'];

/** The built app. It looks at the disk on each request, so a rebuild beside a running server harms nothing. */
export function serveFiles(): RequestHandler {
  const files = expressStaticGzip(WEB, {
    serveStatic: {
      redirect: false,
      setHeaders(response, path) {
        const isHashed = basename(dirname(path)) === 'assets';
        response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    },
  });
  return (request, response, next) => {
    // No file's name has an escape in it, and the library would answer a broken one by itself.
    if (request.path.includes('%')) return next();
    files(request, response, (error?: unknown) => {
      if (response.headersSent) return response.destroy();
      for (const name of FILE_HEADERS) response.removeHeader(name);
      return next(error);
    });
  };
}
