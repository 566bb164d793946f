import { join } from 'node:path';
import express, { Router } from 'express';

/** The built dashboard. Its routes live in the browser, so every other address gets the same page. */
export function dashboardRouter(folder: string): Router {
  return (
    Router()
      // Asset names hold a hash of their content. A missing one is a 404, since the page is no use as a script.
      .use(
        '/assets',
        express.static(join(folder, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false, redirect: false }),
      )
      .get('/{*page}', (_request, response) => {
        response.sendFile('index.html', { root: folder, headers: { 'Cache-Control': 'no-cache' } });
      })
  );
}
