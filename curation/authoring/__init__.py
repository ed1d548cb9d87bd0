"""What a contributor does with concepts: write, check, view and compare them."""
