// The layers, from the bottom up. Each imports only those before it.

export * from './api';
export * from './base';

export * from './content';

export * from './decisions';
export * from './definitions';
export * from './lifecycle';
export * from './plan';
export * from './reuse';
