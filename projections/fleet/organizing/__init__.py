"""Help for the organizer: importing lists, and making up for a mistake."""
