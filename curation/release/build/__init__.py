"""`build`: gathers a workspace's files, derives the tables and the card, and moves the folder into place."""
