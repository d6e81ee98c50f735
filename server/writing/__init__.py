"""The write path: a command comes in, and records go to the store."""
