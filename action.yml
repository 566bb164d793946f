name: Proofline
description: Audits the checked-out code, uploads the findings to code scanning, and fails on serious ones.
branding:
  icon: shield
  color: green

inputs:
  base:
    description: Fail only on findings that this commit lacks. It needs a checkout with "fetch-depth 0". Empty fails on all.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
  fail-on:
    description: The least severity that fails the job (low, medium, high or critical). The default is fail_on in .proofline.yml, or high.
    default: ""
  upload:
    description: Whether to upload to code scanning, which needs the permission "security-events write".
    default: "true"

outputs:
  sarif-file:
    description: The path of the SARIF file, which holds every finding.
    value: ${{ steps.scan.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: build
      name: Build Proofline
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --no-audit --no-fund

    # Code scanning closes each alert that an upload lacks, so it gets every finding, and nothing from a failed scan.
    - id: scan
      name: Scan
      shell: bash
      run: |
        sarif="$RUNNER_TEMP/proofline.sarif"
        status=0
        node "$GITHUB_ACTION_PATH/dist/cli.js" scan . --format sarif > "$sarif" || status=$?
        if [ "$status" -gt 1 ]; then exit "$status"; fi
        echo "sarif-file=$sarif" >> "$GITHUB_OUTPUT"

    - name: Upload to code scanning
      if: inputs.upload == 'true'
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.scan.outputs.sarif-file }}
        category: proofline

    - id: judge
      name: Report findings
      shell: bash
      env:
        BASE: ${{ inputs.base }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        # The report quotes scanned code, which must not be read as a workflow command.
        resume=$(node -p 'crypto.randomUUID()')
        echo "::stop-commands::$resume"
        trap 'echo "::$resume::"' EXIT
        node "$GITHUB_ACTION_PATH/dist/cli.js" scan . ${BASE:+"--base=$BASE"} ${FAIL_ON:+"--fail-on=$FAIL_ON"}
