"""What every paid command runs on: the planner, the executor, retries, the budget and locks."""
