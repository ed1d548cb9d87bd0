"""Having a model write and review concepts."""
