"""`submit`: packing one model's results, and proposing them on the Hub. The format is in `ingest/submission/`."""
