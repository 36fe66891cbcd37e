/**
 * Prisma's query compiler and the HTTP parser of `fetch` are WebAssembly. By default V8 optimises
 * much of them at their first use, which takes a second of CPU for the one and 150 ms for the other,
 * and no process exits before that is done. With this, it optimises only what stays busy.
 */
export const PATIENT_COMPILER = '--wasm-tiering-budget=1000000000';

/** On a large machine V8 lets a heap grow to four times what is live before it collects. */
export const SMALL_HEAP = ['--heap-growing-percent=20', '--max-semi-space-size=8'];
