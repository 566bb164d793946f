on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.head.sha }} # clean: CWE-829
      - run: npm test -- --branch "${{ github.head_ref }}" # expect: CWE-94
