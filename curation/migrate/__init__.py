"""The only code that knows an earlier format. The readers call it, so that all else sees the present one."""
