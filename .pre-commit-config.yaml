# Install with `pre-commit install`. The hook runs the `imagetime` that is on the path, so commit with its environment active.
repos:
  - repo: local
    hooks:
      - id: imagetime-validate
        name: imagetime check-staged
        entry: imagetime check-staged
        language: system
        # pre-commit does not list deleted files, and a deletion can break what remains.
        always_run: true
        pass_filenames: false
