"""The commands that pay for requests, and the export of prompts for a model that runs elsewhere.

Read `engine/task.py` first. `generation`, `judging` and `calibration` each describe their work as tasks, and hand them
to `engine/executor.py`, which asks `engine/planner.py` which are due.
"""
