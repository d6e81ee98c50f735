"""What players report from the table, and disputes about it (SWP-31 to 33)."""
