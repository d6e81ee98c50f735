"""The order language: what players and the organizer write, and the one parser that reads it."""
