"""Sheet layout: whether an image is a 2×2 sheet, and where its panels are. No model is used."""
