name: Check an ImageTime benchmark
description: Validate a benchmark, and write a page for the reviewer of a pull request. Check out with fetch-depth 0 first.

inputs:
  directory:
    description: The folder that holds imagetime.yaml
    default: .
  requirements:
    description: A pip requirements file that installs the toolkit. By default it comes from this action's own repository
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.11"
    - name: Install the toolkit
      id: install
      shell: bash
      env:
        REQUIREMENTS: ${{ inputs.requirements }}
      run: |
        if [ -n "$REQUIREMENTS" ]; then
          python -m pip install --quiet --requirement "$REQUIREMENTS"
        else
          python -m pip install --quiet --constraint "$GITHUB_ACTION_PATH/requirements.lock" "$GITHUB_ACTION_PATH"
        fi
    - name: Check
      shell: bash
      env:
        DIRECTORY: ${{ inputs.directory }}
      run: imagetime -C "$DIRECTORY" check-staged --format github
    - name: Write the reviewer's page
      id: page
      if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
      # The base may be broken, or hold no benchmark yet. The pull request that mends that must be able to pass.
      continue-on-error: true
      shell: bash
      env:
        DIRECTORY: ${{ inputs.directory }}
        BASE: ${{ github.event.pull_request.base.sha }}
      run: imagetime -C "$DIRECTORY" diff "$BASE" --out "$RUNNER_TEMP/review" > "$RUNNER_TEMP/review.md"
    - uses: actions/upload-artifact@v7
      id: upload
      if: ${{ !cancelled() && steps.page.outcome == 'success' }}
      with:
        path: ${{ runner.temp }}/review/review.html
        # A page that is not zipped opens in the browser.
        archive: false
    - name: Write the job summary
      if: ${{ !cancelled() && steps.page.outcome == 'success' }}
      shell: bash
      env:
        PAGE: ${{ steps.upload.outputs.artifact-url }}
      # A summary cannot show an artifact's pictures, so their links are left out.
      run: |
        {
          printf '**[Open this page with its storyboards](%s)**\n\n' "$PAGE"
          grep -v '^!\[' "$RUNNER_TEMP/review.md"
        } >> "$GITHUB_STEP_SUMMARY"
