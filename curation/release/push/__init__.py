"""`push-release`: plans the changes to a Hub repo, refuses unsafe ones, and sends the rest."""
