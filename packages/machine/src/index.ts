export * from './bubblewrap-trial';
export * from './container-engine';
export * from './postgres-programs';
export * from './programs';
export * from './v8-flags';
