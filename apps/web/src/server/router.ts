import { accountRoutes } from './routes/accounts';
import { auditRoutes } from './routes/audit';
import { costRoutes } from './routes/costs';
import { definitionRoutes } from './routes/definitions';
import { installationRoutes } from './routes/installation';
import { decisionRoutes, planRoutes } from './routes/plans';
import { reviewRoutes } from './routes/review';
import { route } from './routes/route';

export const router = route.router({
  plans: planRoutes,
  decisions: decisionRoutes,
  ...reviewRoutes,
  ...definitionRoutes,
  ...installationRoutes,
  ...accountRoutes,
  audit: auditRoutes,
  costs: costRoutes,
});
