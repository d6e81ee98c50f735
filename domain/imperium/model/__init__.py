"""The maps, figures and names that rules and views share. Nothing here decides anything."""
