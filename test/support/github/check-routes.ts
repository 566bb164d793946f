import type { FakeGitHub } from './fake-github.ts';
import { type Call, notFound, Refusal } from './http.ts';
import { nextId } from './world.ts';

const RUNS = '/repos/{owner}/{repo}/check-runs';

function runIn({ repository, params }: Call) {
  const run = repository.checkRuns.find(({ id }) => id === Number(params.check_run_id));
  if (!run) throw notFound();
  return run;
}

/** As on GitHub, annotations are appended, and a conclusion completes the run. */
function update(run, { output: { annotations = [], ...output } = {}, ...fields }) {
  if (Buffer.byteLength(output.summary ?? '') > 65_535) throw new Error('The summary is too long');
  if (annotations.some(({ title = '' }) => title.length > 255)) throw new Error("An annotation's title is too long");
  if (run.conclusion && !fields.conclusion) throw new Error("A finished check run can't be put back in progress");
  run.annotations.push(...annotations);
  return Object.assign(run, fields, { output }, fields.conclusion && { status: 'completed' });
}

/** The calls about check runs and branches. */
export function addCheckRoutes(github: FakeGitHub) {
  github.route(`POST ${RUNS}`, 'checks:write', ({ repository, body }) => {
    try {
      repository.git('cat-file', '-e', `${body.head_sha}^{commit}`);
    } catch {
      throw new Refusal(422, `No commit found for SHA: ${body.head_sha}`);
    }
    repository.checkRuns.push(update({ id: nextId(), status: 'queued', conclusion: null, annotations: [] }, body));
    return repository.checkRuns.at(-1);
  });
  github.route(`PATCH ${RUNS}/{check_run_id}`, 'checks:write', (call) => update(runIn(call), call.body));
  github.route(`GET ${RUNS}/{check_run_id}/annotations`, 'checks:read', (call) => call.page(runIn(call).annotations));
  github.route('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', 'checks:read', ({ repository, params, page }) => {
    const runs = repository.checkRuns.filter(({ head_sha }) => head_sha === params.ref);
    return { total_count: runs.length, check_runs: page(runs) };
  });

  github.route('GET /repos/{owner}/{repo}/branches/{branch}', 'contents:read', ({ repository, params }) => {
    const sha = repository.git('for-each-ref', '--format=%(objectname)', `refs/heads/${params.branch}`);
    if (!sha) throw new Refusal(404, 'Branch not found');
    return { name: params.branch, commit: { sha } };
  });
}
