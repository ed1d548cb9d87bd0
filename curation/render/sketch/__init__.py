"""Flat drawings of a concept's stages: cast, then rows, then layout, then marks, then pixels."""
