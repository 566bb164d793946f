on:
  workflow_call:
    inputs:
      branch: { type: string }
      number: { type: number }
jobs:
  announce:
    runs-on: ubuntu-latest
    steps:
      - run: echo "${{ inputs.branch }}" # expect: CWE-94
      - run: echo "${{ inputs.number }}" # clean: CWE-94
