import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clipLog, signatureOf } from '../src/resources/hosts/job-log';

const noise = (lines: number) => Array.from({ length: lines }, (_, at) => `ok ${at} passes`);

test("GitHub's log loses its times, colours and cleaning up, and keeps a failure far from its end", () => {
  const lines = [
    '##[group]Run npm test',
    ...noise(500),
    '\u001b[31mAssertionError: 3 is not 4\u001b[0m',
    '  at cart.js:7',
    ...noise(500),
    '##[error]Process completed with exit code 1.',
    'Post job cleanup.',
  ];
  const clipped = clipLog(lines.map((line) => `2026-03-01T10:00:00.1234567Z ${line}`).join('\r\n'));
  expect(clipped).toContain('\nAssertionError: 3 is not 4\n  at cart.js:7\n');
  expect(clipped).toMatch(/exit code 1\.$/);
  expect(clipped).not.toMatch(/2026|ok 250 /);
});

test("GitLab's log loses its sections, and a progress bar all but its last state", () => {
  const log =
    'section_start:1700000000:step_script\r\u001b[0KRunning\n10%\r50%\r100%\nsection_end:1700000009:step_script\r\u001b[0K\nERROR: Job failed\n';
  expect(clipLog(log)).toBe('Running\n100%\nERROR: Job failed');
});

test('any log comes out short, and ends as it did', () => {
  const line = fc.oneof(
    fc.constant('Error: it broke'),
    fc.stringMatching(/^[a-z][a-z ]{0,400}$/, { size: 'max' }),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 200, size: 'max' }), (lines) => {
      const clipped = clipLog([...lines, 'The end'].join('\n'));
      expect(clipped.length).toBeLessThanOrEqual(6000);
      expect(clipped).toMatch(/The end$/);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a failure is the same whatever its times and order, and differs by its job and its words', () => {
  const first = signatureOf('tests', 'FAIL cart (31ms)\nok sums\nFAIL tax at 1a2b3c4d');
  expect(signatureOf('tests', 'FAIL tax at 9f8e7d6c\nFAIL cart (1.2s)')).toBe(first);
  expect(signatureOf('tests', 'FAIL tax at 9f8e7d6c')).not.toBe(first);
  expect(signatureOf('lint', 'FAIL cart (31ms)\nFAIL tax at 1a2b3c4d')).not.toBe(first);
});

test("failures that say nothing of trouble but the runner's last line are told apart by the rest", () => {
  const [a, b] = ['cart.ts', 'tax.ts'].map((file) =>
    signatureOf('format', `[warn] ${file}\n##[error]Process completed with exit code 1.`),
  );
  expect(a).not.toBe(b);
});
