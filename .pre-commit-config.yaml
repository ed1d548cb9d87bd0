# Install with `pre-commit install`, once `make test` has made .venv.
repos:
  - repo: local
    hooks:
      - id: imagetime-validate
        name: imagetime validate
        entry: .venv/bin/imagetime validate --strict
        language: system
        files: ^(catalog/.*\.ya?ml|evaluation_prompt/(rubric\.yaml|c0_c9_.*|vlm_as_judge_.*)|imagetime\.yaml)$
        require_serial: true
