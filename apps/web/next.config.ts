import { join } from 'node:path';
import type { NextConfig } from 'next';

const root = join(import.meta.dirname, '../..');

const config: NextConfig = {
  transpilePackages: ['@coppice/core', '@coppice/db', '@coppice/queue'],
  serverExternalPackages: ['bullmq', 'pg', 'pino', 'prom-client'],
  turbopack: { root },
  // Only for a release, since tracing what the server needs makes a build slower.
  output: process.env.COPPICE_STANDALONE ? 'standalone' : undefined,
  outputFileTracingRoot: root,
  // `tsc` checks the types, so a first start does not wait for that.
  typescript: { ignoreBuildErrors: true },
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
