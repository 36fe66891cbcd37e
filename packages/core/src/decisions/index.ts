export * from './decision';
export * from './impact';
export * from './schedule';
export * from './tree';
export * from './wording';
export * from './work';
