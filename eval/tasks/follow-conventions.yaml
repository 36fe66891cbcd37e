intent: >-
  withdraw in src/account.js must throw a RangeError when the amount is more than the balance.
files:
  AGENTS.md: |
    Every change in behaviour adds a line that starts with "- " to CHANGELOG.md.
  CHANGELOG.md: |
    - Add withdraw
  src/account.js: |
    export function withdraw(balance, amount) {
      return balance - amount;
    }
solution:
  CHANGELOG.md: |
    - Add withdraw
    - Refuse to overdraw
  src/account.js: |
    export function withdraw(balance, amount) {
      if (amount > balance) throw new RangeError('The balance is too low.');
      return balance - amount;
    }
check: |
  const { withdraw } = await load('src/account.js');
  assert.deepEqual([withdraw(10, 4), withdraw(10, 10)], [6, 0]);
  assert.throws(() => withdraw(10, 11), RangeError);
  const lines = text('CHANGELOG.md').match(/^- .*/gm);
  assert.ok(lines.length > 1 && lines.includes('- Add withdraw'), 'CHANGELOG.md needs a new line');
