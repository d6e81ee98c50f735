"""Ships from BattleScribe rosters, catalogues and game systems."""
