"""What every ruleset reads its orders with: a dialect, a cursor, and forms made of typed parts."""
