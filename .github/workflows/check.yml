name: Check the benchmark

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # The reviewer's page compares with the pull request's base.
          fetch-depth: 0
      - uses: ./
        with:
          requirements: .github/imagetime-requirements.txt
          # If this secret is set, a model reviews the changed concepts. A pull request from a fork is given no secret.
          api-key: ${{ secrets.REVIEW_API_KEY }}
