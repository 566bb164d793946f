# The GitHub App's manifest. The set-up page adds this server's addresses and sends it to GitHub.
name: Proofline
description: Audits each pull request, and reports only what that change introduced.
public: false
request_oauth_on_install: true

default_permissions:
  checks: write # check runs and their annotations
  pull_requests: write # the summary comment and review comments
  contents: read # fetching with git, and the push event
  metadata: read # repositories, and what each person may do in them
  merge_queues: read # the merge_group event
  issues: read # the issue_comment event, which carries commands
  members: read # whether a user who signs in administers the GitHub organisation
  emails: read # the address of a user who signs in

# installation, installation_repositories and github_app_authorization arrive without being asked for.
default_events:
  - check_run
  - check_suite
  - installation_target
  - issue_comment
  - merge_group
  - pull_request
  - pull_request_review_comment
  - push
  - repository
