"""`python -m curation`, the same as `imagetime`."""

from curation.cli.app import main

if __name__ == "__main__":
    main()
