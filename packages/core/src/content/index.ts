export * from './anchors';
export * from './base';
export * from './blame';
export * from './changeset';
export * from './diff';
export * from './layout';
export * from './observation';
export * from './patch-hash';
