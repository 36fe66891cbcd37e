import { type Caller, contract } from '@coppice/core';
import type { Credential, Db } from '@coppice/db';
import { implement } from '@orpc/server';
import type { Services } from '../services';

export interface Context extends Services {
  db: Db;
  caller: Caller;
  credential: Credential;
}

export const route = implement(contract).$context<Context>();
