"""Values that everything else is built on: the table's geometry, and names."""
