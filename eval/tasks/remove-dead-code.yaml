intent: One of the files in src is imported by nothing, apart from the entry point src/main.js. Delete it.
files:
  src/main.js: |
    import { greet } from './greet.js';

    export const run = () => greet('world');
  src/greet.js: |
    import { capital } from './capital.js';

    export const greet = (name) => `Hello, ${capital(name)}`;
  src/capital.js: |
    export const capital = (word) => word[0].toUpperCase() + word.slice(1);
  src/shout.js: |
    export const shout = (word) => word.toUpperCase();
solution:
  src/shout.js: null
check: |
  assert.ok(!exists('src/shout.js'), 'src/shout.js is still there');
  assert.equal((await load('src/main.js')).run(), 'Hello, World');
