"""What can happen in a battle, and how each event changes it. Lengths and angles are in hundredths."""
