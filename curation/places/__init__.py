"""One reader for each place that holds a version: a workspace, a release and a git commit. Each gives a snapshot."""
