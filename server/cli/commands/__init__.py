"""One module a subcommand: `declare` names its arguments, and `run` returns its exit status."""
