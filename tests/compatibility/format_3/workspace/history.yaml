# Retired and renamed cases. `imagetime retire` and `imagetime rename` write this file; commit it.
format_version: 1
retired: []
renamed: []
withdrawn:
- model: gone
  reason: Made up.
