on: [pull_request_target, push]
jobs:
  build:
    runs-on: ubuntu-latest
    env:
      COMMIT: ${{ github.event.pull_request.head.sha }}
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ env.COMMIT }} # expect: CWE-829
      - run: npm ci
      - run: echo "${{ env.COMMIT }}" # clean: CWE-94
      - run: echo "${{ github.event.commits[0].message }}" # expect: CWE-94
  merge:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          ref: refs/pull/${{ github.event.number }}/merge # expect: CWE-829
      - run: ./scripts/build.sh
  base:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }} # clean: CWE-829
      - run: npm ci
  own:
    if: ${{ github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.head_ref }} # clean: CWE-829
      - run: npm ci
  announce:
    uses: ./.github/workflows/announce.yml
    with:
      branch: ${{ github.head_ref }}
      number: ${{ github.event.number }}
