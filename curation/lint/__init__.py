"""The rules that concepts, specs, prompts and the rubric must pass."""
