name: Greet
inputs:
  text:
    required: true
  colour:
    default: blue
outputs:
  said:
    value: ${{ steps.say.outputs.said }}
runs:
  using: composite
  steps:
    - shell: bash
      run: echo "${{ inputs.text }}" # expect: CWE-94
    - shell: bash
      run: echo "${{ inputs.colour }}" # clean: CWE-94
    - id: say
      shell: bash
      env:
        TEXT: ${{ inputs.text }}
      run: echo "said=$TEXT" >> "$GITHUB_OUTPUT"
