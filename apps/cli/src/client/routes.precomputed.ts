import { type Contract, contract, type EntryContract, entryContract } from '@coppice/core';
import { minifyContractRouter } from '@orpc/contract';

// A client needs only each route's method and path, and building the schemas takes longer than
// most commands do. scripts/bundle.mjs puts the values of these exports in this file's place.

export const routes = minifyContractRouter(contract) as Contract;
export const entryRoutes = minifyContractRouter(entryContract) as EntryContract;
