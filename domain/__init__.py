"""The games themselves: how a command becomes events, and how events change the state."""
