"""King of the hill: climb, shove, and earn a coin for each cycle alone at the top."""
