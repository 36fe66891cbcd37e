import {
  countUnread,
  findPlan,
  listDeliveries,
  listNotifications,
  listWebhooks,
  loadFreeze,
  markNotifications,
  webhookNamed,
} from '@coppice/db';
import { freezeView, setFreeze } from '../review/freeze';
import { readMarks, setReviewed, setViewed } from '../review/marks';
import {
  dismiss,
  readTeam,
  requestChanges,
  requestReview,
  unrequestReview,
  withdraw,
} from '../review/requests';
import { previewSend, send } from '../review/send';
import {
  editComment,
  readThreads,
  removeComment,
  reply,
  resolve,
  startThread,
} from '../review/threads';
import {
  createWebhook,
  ping,
  readWebhooks,
  redeliver,
  removeWebhook,
  rotateSecret,
  updateWebhook,
} from '../review/webhooks';
import { route } from './route';

const { reviews, threads, marks, freeze, notifications, webhooks } = route;

export const reviewRoutes = {
  reviews: {
    requestChanges: reviews.requestChanges.handler(({ context, input }) =>
      requestChanges(context, input),
    ),
    withdraw: reviews.withdraw.handler(({ context, input }) => withdraw(context, input.plan)),
    dismiss: reviews.dismiss.handler(({ context, input }) => dismiss(context, input)),
    team: reviews.team.handler(async ({ context: { db }, input }) =>
      readTeam(db, await findPlan(db, input.plan)),
    ),
    request: reviews.request.handler(({ context, input }) => requestReview(context, input)),
    unrequest: reviews.unrequest.handler(({ context, input }) => unrequestReview(context, input)),
  },
  threads: {
    list: threads.list.handler(async ({ context, input }) => ({
      threads: await readThreads(context, input.plan),
    })),
    create: threads.create.handler(({ context, input }) => startThread(context, input)),
    reply: threads.reply.handler(({ context, input }) => reply(context, input)),
    resolve: threads.resolve.handler(({ context, input }) => resolve(context, input)),
    edit: threads.edit.handler(({ context, input }) => editComment(context, input)),
    remove: threads.remove.handler(({ context, input }) => removeComment(context, input)),
    previewSend: threads.previewSend.handler(({ context, input }) => previewSend(context, input)),
    send: threads.send.handler(({ context, input }) => send(context, input)),
  },
  marks: {
    get: marks.get.handler(({ context, input }) => readMarks(context, input)),
    setViewed: marks.setViewed.handler(({ context, input }) => setViewed(context, input)),
    setReviewed: marks.setReviewed.handler(({ context, input }) => setReviewed(context, input)),
  },
  freeze: {
    get: freeze.get.handler(async ({ context }) => freezeView(await loadFreeze(context.db))),
    start: freeze.start.handler(({ context, input }) => setFreeze(context, input.reason)),
    lift: freeze.lift.handler(({ context }) => setFreeze(context)),
  },
  notifications: {
    list: notifications.list.handler(({ context: { db, caller, origin }, input }) =>
      listNotifications(db, caller, input, origin),
    ),
    mark: notifications.mark.handler(async ({ context: { db, caller }, input }) => {
      await markNotifications(db, caller, input);
      return { unread: await countUnread(db, caller) };
    }),
  },
  webhooks: {
    list: webhooks.list.handler(async ({ context }) => ({ webhooks: await readWebhooks(context) })),
    create: webhooks.create.handler(({ context, input }) => createWebhook(context, input)),
    update: webhooks.update.handler(({ context, input }) => updateWebhook(context, input)),
    remove: webhooks.remove.handler(({ context, input }) => removeWebhook(context, input.name)),
    rotate: webhooks.rotate.handler(({ context, input }) => rotateSecret(context, input.name)),
    ping: webhooks.ping.handler(({ context, input }) => ping(context, input.name)),
    deliveries: webhooks.deliveries.handler(async ({ context: { db }, input }) =>
      listDeliveries(db, webhookNamed(await listWebhooks(db), input.name).id, input),
    ),
    redeliver: webhooks.redeliver.handler(({ context, input }) => redeliver(context, input)),
  },
};
