// The tests' GitHub, which has no types of its own. local-github.d.ts describes the part that the benchmark uses.
export { FakeGitHub } from '../test/support/github/fake-github.ts';
export { commitOn, PullRequest, pushBranch } from '../test/support/github/pull-request.ts';
