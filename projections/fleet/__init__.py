"""How a fleet battle is shown, told and played by bots."""
