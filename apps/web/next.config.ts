import { join } from 'node:path';
import type { NextConfig } from 'next';

const config: NextConfig = {
  transpilePackages: ['@coppice/core', '@coppice/db', '@coppice/queue'],
  serverExternalPackages: ['bullmq', 'pg'],
  turbopack: { root: join(import.meta.dirname, '../..') },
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
