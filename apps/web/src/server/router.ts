import { accountRoutes } from './routes/accounts';
import { auditRoutes } from './routes/audit';
import { definitionRoutes } from './routes/definitions';
import { installationRoutes } from './routes/installation';
import { decisionRoutes, planRoutes } from './routes/plans';
import { route } from './routes/route';

export const router = route.router({
  plans: planRoutes,
  decisions: decisionRoutes,
  ...definitionRoutes,
  ...installationRoutes,
  ...accountRoutes,
  audit: auditRoutes,
});
