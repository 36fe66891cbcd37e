// Reads the JSON reports of Vitest and Playwright: how many tests passed, and which ones failed.
import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const LINES_OF_AN_ERROR = 12;
const LONGEST_LINE = 300;

function failuresInFile({ name, status, message, assertionResults }) {
  const file = relative(process.cwd(), name);
  const tests = assertionResults
    .filter((test) => test.status === 'failed')
    .map((test) => ({ file, title: test.fullName, error: test.failureMessages.join('\n') }));
  const brokeOutsideTests = status === 'failed' && (message || tests.length === 0);
  return brokeOutsideTests
    ? [...tests, { file, title: 'outside its tests', error: message }]
    : tests;
}

export function readVitest({ numPassedTests, numFailedTests, testResults }) {
  const failures = testResults.flatMap(failuresInFile).map(describeFailure);
  return { passed: numPassedTests, failed: numFailedTests, failures };
}

function failuresInSuite({ specs = [], suites = [] }) {
  const errorsOf = ({ tests }) =>
    tests.flatMap((test) => test.results.flatMap((run) => run.errors));
  const own = specs
    .filter((spec) => !spec.ok)
    .map((spec) => ({
      file: spec.file,
      title: spec.title,
      error: errorsOf(spec)
        .map(({ message }) => message)
        .join('\n'),
    }));
  return [...own, ...suites.flatMap(failuresInSuite)];
}

export function readPlaywright({ stats, suites }) {
  const failures = suites.flatMap(failuresInSuite).map(describeFailure);
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, failures };
}

function describeFailure({ file, title, error }) {
  const lines = stripVTControlCharacters(error)
    .split('\n')
    .filter((line) => line.trim() && !line.includes('/node_modules/'))
    .slice(0, LINES_OF_AN_ERROR)
    .map((line) => `  ${line.slice(0, LONGEST_LINE)}`);
  return [`${file} › ${title}`, ...lines].join('\n');
}
