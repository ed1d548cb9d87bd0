name: Push a release

on:
  workflow_dispatch:
    inputs:
      repo_id:
        description: The dataset on the Hub, as NAMESPACE/NAME
        required: true
      tag:
        description: The tag to create, such as v1.0.0
        required: true
      first_release:
        description: The dataset has no release yet, so there are no results to import
        type: boolean
        default: false
      allow_delete:
        description: Remove the published results that this version has made stale
        type: boolean
        default: false
      dry_run:
        description: Print the plan and send nothing
        type: boolean
        default: true

permissions:
  contents: read

concurrency:
  group: push-release

jobs:
  push:
    # The job needs free disk for three copies of all images, and a standard runner promises 14 GB: enough for about
    # 2,000 sheets of 2 MB. For more, set the repository variable RELEASE_RUNNER to the label of a larger runner.
    runs-on: ${{ vars.RELEASE_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 180
    # Inputs reach the shell as variables, so that their text cannot become a command.
    env:
      REPO_ID: ${{ inputs.repo_id }}
      TAG: ${{ inputs.tag }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # The history tells a published file that has since been changed in git from one that git never had.
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install --no-cache-dir --requirement .github/imagetime-requirements.txt
      - run: imagetime check-staged --format github
      # Sheets and verdicts are not in git. Without them, the new release would drop every result.
      - name: Import the current release's results
        if: ${{ !inputs.first_release }}
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
        run: imagetime import "hf://datasets/$REPO_ID" --results-only
      - name: Free the disk of the downloaded images, which are now in data/
        if: ${{ !inputs.first_release }}
        run: find data/.cache/downloads -type f \( -name '*.png' -o -name '*.jp*g' -o -name '*.webp' \) -delete
      - name: Build, with notes on what changed
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
          HAS_RELEASE: ${{ !inputs.first_release && 'yes' || '' }}
        run: imagetime build ${HAS_RELEASE:+--previous "hf://datasets/$REPO_ID"}
      - run: imagetime verify
      - name: Push
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
          DRY_RUN: ${{ inputs.dry_run && '--dry-run' || '' }}
          ALLOW_DELETE: ${{ inputs.allow_delete && '--allow-delete' || '' }}
        run: imagetime push-release --repo-id "$REPO_ID" --tag "$TAG" ${DRY_RUN:+"$DRY_RUN"} ${ALLOW_DELETE:+"$ALLOW_DELETE"}
