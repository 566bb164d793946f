name: Triage
on:
  issues:
    types: [opened]
  issue_comment:
env:
  TITLE: ${{ github.event.issue.title }}
jobs:
  reply:
    needs: read
    runs-on: ubuntu-latest
    steps:
      - run: echo "${{ needs.read.outputs.subject }}" # expect: CWE-94
      - run: echo "${{ needs.read.outputs.size }}" # clean: CWE-94
      - uses: ./.github/actions/greet
        id: greet
        with:
          text: ${{ github.event.comment.body }}
          colour: green
      - run: echo "${{ steps.greet.outputs.said }}" # expect: CWE-94
  read:
    runs-on: ubuntu-latest
    outputs:
      subject: ${{ steps.parts.outputs.subject }}
      size: ${{ steps.parts.outputs.size }}
    steps:
      - name: Log ${{ github.event.issue.title }} # clean: CWE-94
        run: |
          echo "${{ github.event.issue.number }} by ${{ github.actor }}" # clean: CWE-94
          echo "${{ github.event.issue.body }}" # expect: CWE-94
          echo '${{ GitHub.event['comment']['body'] }}' # expect: CWE-94
          echo '${{ toJSON(github.event) }}' # expect: CWE-94
          echo "${{ format('{0}!', github.event.issue.title) }}" # expect: CWE-94
          echo "${{ contains(github.event.issue.title, 'bug') }}" # clean: CWE-94
          echo "${{ github.event.issue.body && 'filled' || 'empty' }}" # clean: CWE-94
          echo "${{ github.event.pull_request.title }}" # clean: CWE-94
          echo "${{ env.TITLE }}" # expect: CWE-94
          echo "$TITLE" # clean: CWE-94
          eval "echo $TITLE" # expect: CWE-94
      - run: echo "${{ env.TITLE }}" # clean: CWE-94
        env:
          TITLE: fixed
      - id: parts
        run: |
          subject=$(echo "$TITLE" | cut -d: -f2)
          echo "subject=$subject" >> "$GITHUB_OUTPUT"
          echo "size=$(echo "$TITLE" | wc -c)" >> "$GITHUB_OUTPUT"
          {
            echo 'LONG<<END'
            echo "$TITLE"
            echo END
            echo "DAY=$(date +%F)"
          } >> "$GITHUB_ENV"
      - run: echo "${{ env.LONG }}" # expect: CWE-94
      - run: echo "${{ env.DAY }}" # clean: CWE-94
      - id: script
        uses: actions/github-script@v7
        with:
          script: |
            const title = `${{ github.event.issue.title }}`; // expect: CWE-94
            const issue = context.payload.issue;
            core.setOutput('body', issue.body.trim());
            core.setOutput('number', issue.number);
            core.info(process.env.TITLE); // clean: CWE-94
      - run: echo "${{ steps.script.outputs.body }}" # expect: CWE-94
      - run: echo "${{ steps.script.outputs.number }}" # clean: CWE-94
      - if: github.event.comment.author_association == 'OWNER'
        run: echo "${{ github.event.comment.body }}" # clean: CWE-94
      - if: github.event.comment.author_association == 'OWNER' || contains(github.event.comment.body, '/try')
        run: gh pr checkout ${{ github.event.issue.number }} && make # expect: CWE-829
