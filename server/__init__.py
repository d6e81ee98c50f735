"""The only package that touches files, databases, the network, a terminal or the time."""
