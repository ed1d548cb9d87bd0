"""Flat drawings of a case's stages, made from its state table alone.

A drawing takes five steps, and each has its own words:

1. `pieces` reads each entity at each stage as a *piece*: its shape or posture, its hints, and what supports it.
2. `rows` gives each piece a *station* in the row on its surface, and `plan` settles sizes, for all four stages at once.
3. `layout` and `reaching` make each piece of one stage a *placed* one, and `scene` puts one frame around all four.
4. `drawing` turns placed pieces into *marks*, with `figure`, `things`, `effects` and `backdrop`.
5. `painter` paints the marks.

`checks` stops after step 3, and so needs no imaging library. Shapes are text files in `library/`, which `lookup` finds
and `shapes` parses.
"""
