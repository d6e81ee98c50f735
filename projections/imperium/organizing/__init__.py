"""Help for the organizer: fuel alerts, and the lines that compensate an owner."""
