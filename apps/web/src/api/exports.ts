import { API_PREFIX } from '@coppice/core';

/** Has the browser save an export. What is empty in `filter` is left out. */
export function downloadExport(area: 'audit' | 'costs', filter: object): void {
  const given = Object.entries(filter).filter(([, value]) => value);
  const href = `${API_PREFIX}/${area}/export?${new URLSearchParams(given)}`;
  Object.assign(document.createElement('a'), { href, download: '' }).click();
}
