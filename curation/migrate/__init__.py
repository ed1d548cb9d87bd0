"""What earlier formats stored, brought to the present one."""
