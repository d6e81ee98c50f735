"""Help for the organizer: alerts, and making up for a mistake."""
