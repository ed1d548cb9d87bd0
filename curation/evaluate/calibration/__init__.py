"""Testing a judge with damaged sheets, and against another judge."""
