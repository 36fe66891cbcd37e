/**
 * Prisma's query compiler is WebAssembly. By default V8 optimises much of it at the first query,
 * which takes about a second of CPU and 50 MB. With this, it optimises only what stays busy.
 */
export const PATIENT_COMPILER = '--wasm-tiering-budget=1000000000';

/** On a large machine V8 lets a heap grow to four times what is live before it collects. */
export const SMALL_HEAP = ['--heap-growing-percent=20', '--max-semi-space-size=8'];
