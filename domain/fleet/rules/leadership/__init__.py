"""Leadership and special orders."""
