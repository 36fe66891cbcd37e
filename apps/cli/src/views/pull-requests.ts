import type { PlanView } from '@coppice/core/api';
import { count, listSome } from '@coppice/core/base';
import type { PullRequestView } from '@coppice/core/plan';
import { isUnderWay } from '@coppice/core/plan';
import type { Part } from '../terminal/layout';
import { dotted, indent, lines, oneLine, section } from '../terminal/layout';
import { style } from '../terminal/style';
import { shortId } from './words';

function describePull(pull: PullRequestView): string {
  const plan = shortId(pull.opened_by);
  const trusted = pull.comments.filter((it) => it.is_trusted);
  const isBusy = pull.rounds.some(isUnderWay);
  const hasWork = pull.has_conflict || pull.failures.length + trusted.length > 0;
  const details = lines(
    pull.has_conflict && style.red('It conflicts with its base.'),
    pull.failures.length > 0 &&
      style.red(`Failed: ${oneLine(listSome(pull.failures.map(({ name }) => name)))}`),
    ...pull.reviews.map(
      ({ by, verdict }) =>
        `${oneLine(by)} ${verdict === 'approved' ? 'approved' : 'requested changes'}.`,
    ),
    trusted.length > 0 &&
      `${count(trusted.length, 'comment')} to answer: agents comment list ${plan}`,
    ...pull.comments
      .filter((it) => !it.is_trusted)
      .map(
        ({ by, thread_id }) =>
          `${oneLine(by)} has no write access. To send their comment: agents plan mend ${plan} --thread ${shortId(thread_id)}`,
      ),
    ...pull.rounds.map(
      ({ plan_id, state, title }) => `Round ${shortId(plan_id)} (${state}): ${oneLine(title)}`,
    ),
    pull.needs_person && style.yellow(oneLine(pull.needs_person)),
    pull.problem && style.yellow(oneLine(pull.problem)),
    hasWork && !isBusy && `To start a round: agents plan mend ${plan}`,
  );
  return lines(
    dotted(oneLine(pull.url), pull.state, pull.ci !== 'none' && `CI ${pull.ci}`),
    details && indent(details),
  );
}

export function pullRequestSection({ pull_requests }: PlanView): Part {
  return section('Pull request', lines(...pull_requests.map(describePull)));
}
