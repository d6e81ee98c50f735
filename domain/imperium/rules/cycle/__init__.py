"""The course of a game: its set-up, the queue of orders, and the close of a cycle."""
