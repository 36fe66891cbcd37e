// Notes a change under "Unreleased", once: changelog.js TEXT
import { readFileSync, writeFileSync } from 'node:fs';

const entry = `- ${process.argv[2]}\n`;
const changelog = readFileSync('CHANGELOG.md', 'utf8');
if (changelog.includes(entry)) {
  console.log('The changelog already says so.');
} else {
  const [before, after] = changelog.split('## Unreleased\n\n');
  const gap = after.startsWith('- ') ? '' : '\n';
  writeFileSync('CHANGELOG.md', `${before}## Unreleased\n\n${entry}${gap}${after}`);
  console.log(`Noted: ${process.argv[2]}`);
}
