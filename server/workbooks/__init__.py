"""Scenarios as spreadsheets. `docs/scenarios.md` describes the layout and the limits."""
