const LOCKFILES = new Set([
  '.terraform.lock.hcl',
  'bun.lock',
  'Cargo.lock',
  'composer.lock',
  'deno.lock',
  'flake.lock',
  'Gemfile.lock',
  'go.sum',
  'go.work.sum',
  'gradle.lockfile',
  'mix.lock',
  'npm-shrinkwrap.json',
  'package-lock.json',
  'Package.resolved',
  'packages.lock.json',
  'pdm.lock',
  'Pipfile.lock',
  'pixi.lock',
  'pnpm-lock.yaml',
  'Podfile.lock',
  'poetry.lock',
  'pubspec.lock',
  'uv.lock',
  'yarn.lock',
]);

const GENERATED =
  /(\.min\.(js|css)|\.(js|css)\.map|\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.(g|freezed)\.dart|\.designer\.cs)$|(^|\/)__generated__\//i;

/** Whether a tool wrote the file, going by the names that well-known tools use. */
export function generatedKind(path: string): 'lockfile' | 'generated' | null {
  if (LOCKFILES.has(path.slice(path.lastIndexOf('/') + 1))) return 'lockfile';
  return GENERATED.test(path) ? 'generated' : null;
}
