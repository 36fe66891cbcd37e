import { contract } from '@coppice/core';
import type { Db } from '@coppice/db';
import { implement } from '@orpc/server';
import type { User } from '../accounts';
import type { Services } from '../services';

export interface Context extends Services {
  db: Db;
  user: User;
}

export const route = implement(contract).$context<Context>();
