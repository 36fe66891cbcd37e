export * from './affected-reads';
export * from './correction-batch';
export * from './digest';
export * from './history';
export * from './judge';
export * from './preview';
export * from './preview-schema';
