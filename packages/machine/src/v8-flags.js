// Not TypeScript, so that scripts can import it before anything is built.

/**
 * By default V8 optimises code soon after its first use. Coppice's processes run much code a little,
 * so that takes a tenth of their CPU, and a second more for the WebAssembly of Prisma and of `fetch`.
 * With these, V8 optimises only what stays busy.
 */
export const PATIENT_COMPILER = [
  '--wasm-tiering-budget=1000000000',
  // Later versions of Node refuse this flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=2000000'] : []),
];

/**
 * On a large machine V8 lets a heap grow to four times what is live before it collects. With a
 * smaller margin and no floor, it would collect again and again while a server loads its code.
 */
export const SMALL_HEAP = [
  '--heap-growing-percent=20',
  '--max-semi-space-size=8',
  '--initial-old-space-size=96',
];
