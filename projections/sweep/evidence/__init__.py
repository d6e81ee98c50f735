"""What disputes and the analysis read in an event."""
