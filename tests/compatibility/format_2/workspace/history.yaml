# Retired and renamed cases. `imagetime retire` and `imagetime rename` write this file; commit it.
format_version: 1
retired:
- case_id: kitchen_action_6_v01
  reason: A made-up reason.
renamed:
- case_id: kitchen_renamed_v01
  earlier_ids:
  - kitchen_action_0_v01
