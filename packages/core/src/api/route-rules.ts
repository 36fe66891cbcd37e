import type { AnyContractProcedure } from '@orpc/contract';
import { PERMISSIONS, type Permission } from '../base/access';
import type { Contract } from './contract';

type Rules<Routes> = Routes extends AnyContractProcedure
  ? Permission
  : { [Name in keyof Routes]: Rules<Routes[Name]> };

/**
 * What each route needs, in the shape of the contract, so a route with no rule does not compile.
 * Before a handler runs, the server also confines an input named `plan`, `decision` or `project`
 * to the projects that the caller may see. A handler may ask for more, never for less.
 */
export const ROUTE_RULES: Rules<Contract> = {
  plans: {
    list: 'read',
    get: 'read',
    children: 'read',
    tree: 'read',
    diff: 'read',
    blame: 'read',
    content: 'read',
    log: 'read',
    timeline: 'read',
    checkpoints: 'read',
    use: 'start',
    do: 'start',
    execute: 'approve',
    apply: 'approve',
    approve: 'approve',
    reject: 'approve',
    answer: 'steer',
    say: 'steer',
    ask: 'steer',
    live: 'read',
    checkout: 'steer',
    getCheckout: 'steer',
    getCheckoutPart: 'steer',
    push: 'steer',
    file: 'read',
    edit: 'steer',
    drop: 'steer',
    applySuggestion: 'steer',
    attachment: 'read',
    setMessage: 'steer',
    waive: 'approve',
    recheck: 'steer',
    try: 'start',
    follow: 'start',
    previewUndo: 'start',
    undo: 'start',
    mend: 'start',
    refresh: 'steer',
    compare: 'read',
    pick: 'steer',
    budget: 'steer',
    revert: 'steer',
    cancel: 'steer',
    abandon: 'abandon',
    resume: 'steer',
    previewRollback: 'steer',
    rollback: 'steer',
  },
  decisions: { explain: 'read', previewCorrection: 'steer', correct: 'steer' },
  reviews: {
    requestChanges: 'approve',
    withdraw: 'approve',
    dismiss: 'moderate',
    team: 'read',
    request: 'comment',
    unrequest: 'comment',
  },
  threads: {
    list: 'read',
    create: 'comment',
    reply: 'comment',
    resolve: 'comment',
    edit: 'comment',
    remove: 'comment',
    previewSend: 'steer',
    send: 'steer',
  },
  marks: { get: 'read', setViewed: 'own_account', setReviewed: 'own_account' },
  freeze: { get: 'read', start: 'freeze', lift: 'freeze' },
  notifications: { list: 'own_account', mark: 'own_account' },
  webhooks: {
    list: 'manage_webhooks',
    create: 'manage_webhooks',
    update: 'manage_webhooks',
    remove: 'manage_webhooks',
    rotate: 'manage_webhooks',
    ping: 'manage_webhooks',
    deliveries: 'manage_webhooks',
    redeliver: 'manage_webhooks',
  },
  secrets: { list: 'manage_secrets', set: 'manage_secrets', remove: 'manage_secrets' },
  projects: {
    list: 'read',
    watches: 'read',
    get: 'read',
    create: 'manage_projects',
    update: 'manage_projects',
    propose: 'manage_projects',
    startTest: 'manage_projects',
    readTest: 'manage_projects',
    stopTest: 'manage_projects',
  },
  actors: {
    list: 'read',
    get: 'read',
    create: 'manage_actors',
    update: 'manage_actors',
    test: 'manage_actors',
    models: 'manage_actors',
  },
  actions: { list: 'read', get: 'read', create: 'define', update: 'define', archive: 'define' },
  profiles: { list: 'read', get: 'read', create: 'define', update: 'define' },
  sync: 'define',
  invariants: { list: 'read', add: 'define', remove: 'define' },
  settings: { list: 'read', get: 'read', set: 'manage_settings' },
  configuration: { export: 'read', import: 'manage_settings' },
  users: {
    list: 'manage_people',
    create: 'manage_people',
    update: 'manage_people',
    resetPassword: 'manage_people',
    remove: 'manage_people',
  },
  members: {
    list: 'read',
    restrict: 'manage_people',
    add: 'manage_people',
    remove: 'manage_people',
  },
  tokens: { list: 'own_account', create: 'own_credentials', revoke: 'own_account' },
  account: {
    get: 'own_account',
    changePassword: 'own_credentials',
    approveLogin: 'own_credentials',
  },
  audit: { list: 'read', people: 'read', export: 'read' },
  workers: { list: 'read' },
  status: 'read',
  signInLink: 'own_credentials',
  events: 'read',
};

/** The rule of the route at a path in the contract, such as `['plans', 'get']`. */
export function ruleFor(path: readonly string[]): Permission | undefined {
  const rule = path.reduce<unknown>(
    (rules, name) => (rules as Record<string, unknown> | undefined)?.[name],
    ROUTE_RULES,
  );
  return typeof rule === 'string' && rule in PERMISSIONS ? (rule as Permission) : undefined;
}
