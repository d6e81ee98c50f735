"""Everything that is shown of a game, filtered for whoever is looking."""
