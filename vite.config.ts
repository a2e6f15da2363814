import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { olderBrowsers } from './scripts/older-browsers/plugin.ts';
import { siteAddress } from './scripts/site-address.ts';

/** The server sends these copies, so that it spends no time compressing. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir }) {
    for (const name of readdirSync(`${dir}/assets`).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(
        `${dir}/assets/${name}.gz`,
        // A lower `memLevel` makes shorter blocks, whose codes fit a mix of script, texts and hashes better.
        gzipSync(readFileSync(`${dir}/assets/${name}`), { level: 9, memLevel: 6 }),
      );
    }
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Parlour',
    short_name: 'Parlour',
    description: 'Sherlock 13 and Mission 007',
    display: 'standalone',
    theme_color: '#2b1a20',
    background_color: '#2b1a20',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
  workbox: {
    // The Korean font's 92 parts are kept as they are used; the device's own font stands in for the rest.
    globPatterns: ['**/*.{html,js,css,svg,mp3}', '**/*-latin-*.woff2'],
    importScripts: ['push-worker.js'],
    clientsClaim: true,
    directoryIndex: null,
    navigateFallback: null,
    runtimeCaching: [
      {
        // The network comes first, so that a reload gets today's version and today's security policy.
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: async ({ request }) => {
          const patience = new Promise<null>((resolve) => setTimeout(resolve, 3000, null));
          const fetched = fetch(request);
          const fresh = await Promise.race([fetched.catch(() => null), patience]);
          if (fresh && fresh.status < 500) return fresh;
          const isApp = new URL(request.url).pathname === new URL('.', location.href).pathname;
          return (isApp && (await caches.match('index.html', { ignoreSearch: true }))) || fetched;
        },
      },
      { urlPattern: /\.woff2$/, handler: 'CacheFirst', options: { cacheName: 'fonts' } },
    ],
  },
});

const STYLESHEETS = readdirSync(new URL('src/web', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.module.css'))
  .map(normalizePath)
  .sort();

/** A guest waits for every class's name, so each gets its file's number in place of the usual hash and line. */
const generateScopedName = (name: string, path: string): string =>
  `${name}_${STYLESHEETS.findIndex((file) => normalizePath(path).includes(`/src/web/${file}`))}`;

const SERVER = 'http://127.0.0.1:2567';

export default defineConfig({
  root: 'src/web',
  // Relative, so that the built app runs under any path.
  base: './',
  plugins: [olderBrowsers(), siteAddress(), precompress, offline],
  // The content security policy allows neither eval nor fonts and sounds at data: addresses.
  resolve: { alias: { msgpackr: 'msgpackr/index-no-eval' } },
  css: { modules: { generateScopedName } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Libraries begin with 'use client', which means nothing to an app that has no server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  server: {
    proxy: {
      '^/api/': { target: SERVER },
      // The server would answer a short link with the built app.
      '^/[rtmce]/': {
        target: SERVER,
        bypass({ url }, response) {
          response?.writeHead(302, { location: `/#${url}` }).end();
          return url;
        },
      },
      '^/[\\w-]+/[\\w-]+\\?sessionId=': { target: SERVER, ws: true },
    },
  },
});
