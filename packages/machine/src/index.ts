export * from './postgres-programs';
export * from './programs';
