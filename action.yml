name: Check an ImageTime benchmark
description: Validate a benchmark, and write a page for the reviewer of a pull request. Check out with fetch-depth 0 first.

inputs:
  directory:
    description: The folder that holds imagetime.yaml
    default: .
  requirements:
    description: A pip requirements file that installs the toolkit. By default it comes from this action's own repository
    default: ""
  api-key:
    description: The judge's key. With one, a model reviews the concepts that a pull request changes, at a cost
    default: ""
  review-limit:
    description: The most concepts that are reviewed in one run
    default: "30"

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
    - name: Have a model review the changed concepts
      if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' && inputs.api-key != '' }}
      # A model's findings fail no check, and neither does a server that is down.
      continue-on-error: true
      shell: bash
      env:
        DIRECTORY: ${{ inputs.directory }}
        LIMIT: ${{ inputs.review-limit }}
        REVIEW_API_KEY: ${{ inputs.api-key }}
      run: |
        python -c "import openai" 2> /dev/null || python -m pip install --quiet openai
        imagetime -C "$DIRECTORY" review --since HEAD^1 --limit "$LIMIT" --api-key-env REVIEW_API_KEY
    - name: Write the reviewer's page
      id: page
      if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
      # The base may be broken, or hold no benchmark yet. The pull request that mends that must be able to pass.
      continue-on-error: true
      shell: bash
      env:
        DIRECTORY: ${{ inputs.directory }}
      # A pull request is checked out merged into its base as that is now, which is the first parent.
      run: |
        imagetime -C "$DIRECTORY" diff HEAD^1 --out "$RUNNER_TEMP/review" > "$RUNNER_TEMP/review.md"
        # The file's name is the artifact's, and no two in a run may be the same.
        page="$RUNNER_TEMP/review/review-$(python -c "import secrets; print(secrets.token_hex(4))").html"
        mv "$RUNNER_TEMP/review/review.html" "$page"
        echo "path=$page" >> "$GITHUB_OUTPUT"
    - uses: actions/upload-artifact@v7
      id: upload
      if: ${{ !cancelled() && steps.page.outcome == 'success' }}
      with:
        path: ${{ steps.page.outputs.path }}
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
