export * from './postgres-programs';
export * from './programs';
export * from './v8-flags';
