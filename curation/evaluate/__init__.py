"""The commands that pay for requests, and the export of prompts for a model that runs elsewhere.

`generating`, `judging`, `references` and `calibration` each make a plan of the items that are due. `runner` works
through it, holding each item with `claims`. Every request passes through `sending`, which keeps the budget: for an
image by way of `one_generation`, and for a judge's reply by way of `asking`.
"""
