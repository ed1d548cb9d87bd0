"""Prompts, sketches, storyboards and scaffolds as files."""
