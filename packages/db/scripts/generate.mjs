// Writes src/generated: the Prisma client, and the migrations as a module that bundles carry along.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

execFileSync(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--no-hints'], {
  stdio: 'inherit',
  // Generating needs no schema engine, but Prisma downloads one unless this names an executable.
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
});

const migrations = readdirSync('prisma/migrations', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort()
  .map((name) => ({ name, sql: readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8') }));
writeFileSync(
  'src/generated/migrations.ts',
  `export const MIGRATIONS = ${JSON.stringify(migrations, null, 2)};\n`,
);
