"""Help for a player who writes orders: suggestions, forecasts and the report."""
