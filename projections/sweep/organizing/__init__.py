"""Help for the organizer: alerts and compensation."""
