"""How a workspace differs from an earlier version of its benchmark: `diff`, and the release notes.

`earlier` opens that version. `cases`, `concepts` and `benchmark` compare it with the workspace, as `fields`. `costs`
says what goes stale, and `markdown` shows the fields.
"""
