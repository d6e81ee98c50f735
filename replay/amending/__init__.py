"""Amendments as the log holds them: the scenario in force, their branches, and what they change."""
