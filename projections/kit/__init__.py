"""What every ruleset's presenter is built from."""
