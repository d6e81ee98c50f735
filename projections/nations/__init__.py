"""How a game of Nations is shown, told, explained and played by bots."""
