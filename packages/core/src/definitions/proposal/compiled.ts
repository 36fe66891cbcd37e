import { type ManifestFolder, tableAt } from './folder';
import { findHosts, type Recipe } from './toolchain';

// Checks have no network, so each setup here must fetch all that its tests will need.

export function go(folder: ManifestFolder): Recipe | undefined {
  if (!folder.has('go.mod')) return undefined;
  const downloads = /^\s*require\b/m.test(folder.text('go.mod'));
  return {
    tool: 'Go',
    files: ['go.mod'],
    program: 'go',
    setup: downloads && !folder.has('vendor/modules.txt') ? 'go mod download' : undefined,
    checks: { vet: 'go vet ./...', test: 'go test ./...' },
    hosts: ['proxy.golang.org', 'sum.golang.org'],
  };
}

export function cargo(folder: ManifestFolder): Recipe | undefined {
  if (!folder.has('Cargo.toml')) return undefined;
  const isWorkspace = 'workspace' in tableAt(folder.data('Cargo.toml'));
  const isLocked = folder.has('Cargo.lock');
  return {
    tool: 'Cargo',
    files: ['Cargo.toml', ...(isLocked ? ['Cargo.lock'] : [])],
    program: 'cargo',
    setup: isLocked ? 'cargo fetch --locked' : 'cargo fetch',
    checks: { test: `cargo test --offline${isWorkspace ? ' --workspace' : ''}` },
    hosts: [
      'index.crates.io',
      'static.crates.io',
      ...findHosts(folder.text('Cargo.lock'), /^source = "(?=git\+|sparse\+)/),
    ],
  };
}

function findWrapperHosts(folder: ManifestFolder, properties: string): string[] {
  return findHosts(folder.text(properties).replaceAll('\\:', ':'), /^distributionUrl *= */);
}

export function maven(folder: ManifestFolder): Recipe | undefined {
  if (!folder.has('pom.xml')) return undefined;
  const hasWrapper = folder.has('mvnw');
  const command = `${hasWrapper ? folder.commandFor('mvnw') : 'mvn'} --batch-mode`;
  const repositories = folder
    .text('pom.xml')
    .split(/<(?:r|pluginR)epositories>/)
    .slice(1)
    .map((rest) => rest.split(/<\/(?:r|pluginR)epositories>/, 1)[0]);
  return {
    tool: 'Maven',
    files: ['pom.xml'],
    program: hasWrapper ? 'java' : 'mvn',
    // Maven fetches its test runner only when it runs tests.
    setup: `${command} --quiet test -Dmaven.test.failure.ignore=true`,
    checks: { test: `${command} --offline test` },
    hosts: [
      'repo.maven.apache.org',
      ...findWrapperHosts(folder, '.mvn/wrapper/maven-wrapper.properties'),
      ...findHosts(repositories.join('\n'), /<url>\s*/),
    ],
  };
}

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

export function gradle(folder: ManifestFolder): Recipe | undefined {
  const files = GRADLE_FILES.filter((name) => folder.has(name));
  if (files.length === 0) return undefined;
  const hasWrapper = folder.has('gradlew');
  const command = `${hasWrapper ? folder.commandFor('gradlew') : 'gradle'} --no-daemon`;
  const scripts = files.map((name) => folder.text(name)).join('\n');
  return {
    tool: 'Gradle',
    files,
    program: hasWrapper ? 'java' : 'gradle',
    // Only running the tests fetches what they need. If they fail, that is for the check to say.
    setup: `${command} testClasses && (${command} --continue test || true)`,
    checks: { test: `${command} --offline test` },
    hosts: [
      'repo.maven.apache.org',
      'plugins.gradle.org',
      ...findWrapperHosts(folder, 'gradle/wrapper/gradle-wrapper.properties'),
      ...(/\bgoogle\(\)/.test(scripts) ? ['dl.google.com'] : []),
      ...findHosts(scripts, /\bmaven\s{0,80}(?:\{\s{0,200}url[ =]*(?:uri)?)?\(?["']/),
    ],
  };
}
