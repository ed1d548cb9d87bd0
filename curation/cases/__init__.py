"""What the benchmark is made of: concepts, cases, prompts, the rubric and the history."""
