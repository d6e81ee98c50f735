"""Everything that Imperium says, in English and French."""
