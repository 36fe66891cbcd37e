import type { CommentView, ThreadView } from './review-routes';

/** What people have written or edited in a thread since it was last sent to the agent. */
export function commentsSinceSent({ sent, comments }: ThreadView): CommentView[] {
  if (!sent) return [];
  return comments.filter((it) => !it.by_actor && (it.edited_at ?? it.created_at) > sent.at);
}
