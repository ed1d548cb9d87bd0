"""The charts as files for print. Importing its modules loads matplotlib."""
