"""How a game of sweep is shown, told, explained and played by bots."""
