"""The commands that pay for requests, and the export of prompts for a model that runs elsewhere.

Read `engine` first. `generation`, `judging` and `calibration` each describe their work to it as tasks.
"""
