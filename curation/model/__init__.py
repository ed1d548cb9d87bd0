"""What the benchmark is made of, and where a workspace keeps it."""
