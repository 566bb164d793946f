import type { FakeGitHub } from './fake-github.ts';
import { type Call, notFound, Refusal } from './http.ts';
import { nextId } from './world.ts';

const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}';
const ISSUES = '/repos/{owner}/{repo}/issues';

function pullIn({ repository, params }: Call) {
  const pull = repository.pulls.find(({ number }) => number === Number(params.pull_number ?? params.issue_number));
  if (!pull) throw notFound();
  return pull;
}

/** Whether the pull request's diff at a commit shows a line, as an addition or as context. */
function isInDiff({ repository }: Call, pull, commit: string, { path, line }) {
  const patch = repository.git('--literal-pathspecs', 'diff', `${pull.baseCommit}...${commit}`, '--', path);
  return [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, start, length = '1']) => line >= Number(start) && line < Number(start) + Number(length),
  );
}

/** The calls about pull requests and their comments. */
export function addPullRoutes(github: FakeGitHub) {
  function written(fields) {
    if (fields.body.length > 65_536) throw new Error('The comment is too long');
    return { id: nextId(), user: { id: 1, login: `${github.app.slug}[bot]`, type: 'Bot' }, ...fields };
  }

  function addReviewComments(call: Call, comments) {
    const pull = pullIn(call);
    const { commit_id } = call.body;
    if (!comments.every((comment) => isInDiff(call, pull, commit_id, comment))) {
      throw new Refusal(422, 'Line could not be resolved');
    }
    pull.reviewComments.push(...comments.map((comment) => written({ ...comment, commit_id })));
    return pull.reviewComments.at(-1);
  }

  github.route('GET /repos/{owner}/{repo}/pulls', 'pull_requests:read', ({ repository, query, page }) =>
    page(repository.pulls.filter(({ state }) => state === query.state)),
  );
  github.route(`GET ${PULL}`, 'pull_requests:read', pullIn);

  github.route(`GET ${PULL}/comments`, 'pull_requests:read', (call) => call.page(pullIn(call).reviewComments));
  github.route(`POST ${PULL}/comments`, 'pull_requests:write', (call) => addReviewComments(call, [call.body]));
  github.route(`POST ${PULL}/reviews`, 'pull_requests:write', (call) => {
    if (call.body.event !== 'COMMENT' || !call.body.body) throw new Error('The review would stay pending');
    addReviewComments(call, call.body.comments);
    return { id: nextId() };
  });
  github.route(`POST ${PULL}/comments/{comment_id}/replies`, 'pull_requests:write', (call) => {
    const { reviewComments } = pullIn(call);
    const first = reviewComments.find(
      ({ id, in_reply_to_id }) => id === Number(call.params.comment_id) && !in_reply_to_id,
    );
    if (!first) throw notFound();
    reviewComments.push(written({ ...call.body, in_reply_to_id: first.id }));
    return reviewComments.at(-1);
  });

  github.route(`GET ${ISSUES}/{issue_number}/comments`, 'pull_requests:read', (call) =>
    call.page(pullIn(call).comments),
  );
  github.route(`POST ${ISSUES}/{issue_number}/comments`, 'pull_requests:write', (call) => {
    pullIn(call).comments.push(written(call.body));
    return pullIn(call).comments.at(-1);
  });
  github.route(`PATCH ${ISSUES}/comments/{comment_id}`, 'pull_requests:write', ({ repository, params, body }) => {
    const comment = repository.pulls
      .flatMap(({ comments }) => comments)
      .find(({ id }) => id === Number(params.comment_id));
    if (!comment) throw notFound();
    if (comment.user.type !== 'Bot') throw new Error("Someone else's comment was edited");
    return Object.assign(comment, { body: written(body).body });
  });
}
