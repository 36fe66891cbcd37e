import { hashOf, remoteKey } from '@coppice/core';

// A secret is named after the address that it is for, so that it is never sent to another.

function nameFor(kind: string, address: string): string {
  const words = address.toUpperCase().match(/[A-Z0-9]+/g) ?? [];
  // Different addresses can have the same words.
  const mark = hashOf(address).slice(0, 4).toUpperCase();
  return `${words.join('_').slice(0, 60).replace(/^\d/, '_$&')}_${mark}_${kind}`;
}

export function nameKeyFor(baseUrl: string): string | undefined {
  return URL.canParse(baseUrl) ? nameFor('KEY', new URL(baseUrl).host) : undefined;
}

export function nameTokenFor(location: string): string | undefined {
  const repository = remoteKey(location);
  return repository && nameFor('TOKEN', repository);
}
