"""Having image models draw sheets and references."""
