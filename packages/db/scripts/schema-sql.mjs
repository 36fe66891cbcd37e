// Prints the SQL that turns an earlier schema, or an empty database, into prisma/schema.prisma.
//   node scripts/schema-sql.mjs DATABASE_URL [EARLIER_SCHEMA_FILE]
// The database is only asked for its version. The engine's API is internal, so its version is pinned.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';

const [connectionString, earlier] = process.argv.slice(2);
const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
const glue = await import(pathToFileURL(join(folder, 'schema_engine_bg.js')));
const { instance } = await WebAssembly.instantiate(
  readFileSync(join(folder, 'schema_engine_bg.wasm')),
  { './schema_engine_bg.js': glue },
);
glue.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

const schemaAt = (file) => ({
  tag: 'schemaDatamodel',
  files: [{ path: 'schema.prisma', content: readFileSync(file, 'utf8') }],
});
const to = schemaAt(new URL('../prisma/schema.prisma', import.meta.url));
const engine = await glue.SchemaEngine.new(
  { datamodels: to.files.map(({ path, content }) => [path, content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString })),
);
const { stdout } = await engine.diff({
  from: earlier ? schemaAt(earlier) : { tag: 'empty' },
  to,
  script: true,
  exitCode: true,
  filters: { externalTables: [], externalEnums: [] },
});
const guards = earlier
  ? ''
  : readFileSync(new URL('../prisma/guards.sql', import.meta.url), 'utf8');
process.stdout.write(`${stdout}\n${guards}`, () => process.exit());
