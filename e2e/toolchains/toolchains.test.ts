import { expect, test } from 'vitest';
import { onPath } from '../../packages/machine/src';
import { standing } from '../scenarios/support/plan';
import { useWorld } from '../scenarios/support/world';

// A small project for each toolchain. Its setup fetches a real package, so this is no part of `npm test`.
// Its check then uses that package with no network.

const OF_THIS_MACHINE = /_proxy$|CERT|_CA_|CAINFO|registry$|INDEX|^GO|_HOME$/i;
const world = useWorld({
  env: Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => OF_THIS_MACHINE.test(name) && name !== 'COPPICE_HOME',
    ),
  ),
});

const dependency = (group, artifact, version) =>
  `<groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version>`;
const plugin = (name, version) =>
  `<plugin>${dependency('org.apache.maven.plugins', `maven-${name}-plugin`, version)}</plugin>`;

const PROJECTS = {
  npm: {
    setup: 'npm install --no-audit --no-fund',
    check: 'node --test',
    files: {
      '.gitignore': 'node_modules',
      'package.json': '{"dependencies": {"is-number": "7.0.0"}}',
      'a.test.js': "require('node:assert')(require('is-number')('5'));",
    },
  },
  uv: {
    setup: 'uv venv && uv pip install -r pyproject.toml',
    check: 'uv run --no-sync python -m unittest',
    files: {
      '.gitignore': '.venv',
      'pyproject.toml': '[project]\nname = "a"\nversion = "1"\ndependencies = ["six==1.16.0"]\n',
      'test_a.py':
        'import six, unittest\nclass A(unittest.TestCase):\n  def test_a(self): assert six.PY3\n',
    },
  },
  go: {
    setup: 'go mod download github.com/google/uuid',
    check: 'go test -mod=mod ./...',
    files: {
      'go.mod': 'module a\n\ngo 1.21\n\nrequire github.com/google/uuid v1.6.0\n',
      'go.sum':
        'github.com/google/uuid v1.6.0 h1:NIvaJDMOsjHA8n1jAhLSgzrAzy1Hgr+hNrb57e+94F0=\ngithub.com/google/uuid v1.6.0/go.mod h1:TIyPZe4MgqvfeYDBFedMoGGpEw/LqOeaOT+nhxU+yHo=\n',
      'a_test.go':
        'package a\nimport ("testing"; "github.com/google/uuid")\nfunc TestA(t *testing.T) { if len(uuid.NewString()) != 36 { t.Fail() } }\n',
    },
  },
  cargo: {
    setup: 'cargo fetch',
    check: 'cargo test --offline',
    files: {
      '.gitignore': 'target\nCargo.lock',
      'Cargo.toml':
        '[package]\nname = "a"\nversion = "1.0.0"\nedition = "2021"\n[dependencies]\nitoa = "1"\n',
      'src/lib.rs': '#[test] fn a() { assert_eq!(itoa::Buffer::new().format(5), "5"); }\n',
    },
  },
  mvn: {
    setup: 'mvn --batch-mode --quiet test',
    check: 'mvn --batch-mode --offline test',
    files: {
      '.gitignore': 'target',
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion>${dependency('a', 'a', 1)}
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <dependencies><dependency>${dependency('junit', 'junit', '4.13.2')}</dependency></dependencies>
        <build><plugins>${plugin('resources', '3.3.1')}${plugin('compiler', '3.13.0')}${plugin('surefire', '3.2.5')}</plugins></build></project>`,
      'src/test/java/ATest.java':
        'public class ATest { @org.junit.Test public void a() { org.junit.Assert.assertEquals(2, 1 + 1); } }',
    },
  },
};

test.each(Object.entries(PROJECTS))(
  '%s runs setup and a check in the sandbox',
  async (program, { setup, check, files }) => {
    expect(onPath(program), `Put ${program} on the PATH`).toBeDefined();
    const { plan, view } = await world.given({
      files,
      project: { setup, checks: [{ name: 'tests', run: check }] },
      steps: [{ key: 'a', run: 'touch a' }],
    });
    const log = (await plan.log()).map(({ body }) => body).join('\n');
    expect([standing(view), view.checks], log).toMatchObject(['apply', [{ passed: true }]]);
  },
);
