// Not TypeScript, for which the server would load a compiler at every start and keep it.
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');

/** @type {import('next').NextConfig} */
const config = {
  transpilePackages: ['@coppice/core', '@coppice/db', '@coppice/machine', '@coppice/queue'],
  serverExternalPackages: ['bullmq', 'pg', 'pino', 'prom-client'],
  turbopack: { root },
  // Only for a release, since tracing what the server needs makes a build slower.
  output: process.env.COPPICE_STANDALONE ? 'standalone' : undefined,
  // Apart from the build that a server may be running from.
  distDir: process.env.COPPICE_STANDALONE ? 'dist' : '.next',
  outputFileTracingRoot: root,
  // `tsc` checks the types, so a first start does not wait for that.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    // Loading every page at the start would cost a server that only answers the API its memory too.
    preloadEntriesOnStart: false,
    // A first start waits for the build. Source maps would be three quarters of what it writes, and nothing reads them.
    turbopackSourceMaps: false,
    turbopackInputSourceMaps: false,
  },
  poweredByHeader: false,
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'same-origin' },
      ],
    },
  ],
};

export default config;
