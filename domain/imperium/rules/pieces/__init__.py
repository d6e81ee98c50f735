"""What pieces do besides moving and fighting, and how they appear and change hands."""
