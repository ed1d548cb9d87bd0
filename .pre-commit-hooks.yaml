- id: imagetime-validate
  name: imagetime check-staged
  description: Check the whole benchmark as it will be committed, exactly as CI does.
  entry: imagetime check-staged
  language: python
  # pre-commit does not list deleted files, and a deletion can break what remains.
  always_run: true
  pass_filenames: false
