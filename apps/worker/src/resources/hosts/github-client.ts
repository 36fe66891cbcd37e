import { Octokit } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import type { HostApi } from './host-api';

const Paging = Octokit.plugin(paginateRest);

export interface GitHubClient {
  api: HostApi;
  octokit: InstanceType<typeof Paging>;
  /** What every route starts with. */
  at: { owner: string; repo: string };
}

export function openClient(api: HostApi): GitHubClient {
  const [owner = '', repo = ''] = api.setting.repository.split('/');
  const fetch = async (url: string, init: Parameters<HostApi['send']>[1]): Promise<Response> => {
    const { text, headers } = await api.send(url, {
      ...init,
      headers: { ...init.headers, 'x-github-api-version': '2022-11-28' },
    });
    // Paging reads the address of each answer.
    return Object.defineProperty(new Response(text, { headers }), 'url', { value: url });
  };
  return {
    api,
    at: { owner, repo },
    octokit: new Paging({ baseUrl: api.setting.address, request: { fetch } }),
  };
}
