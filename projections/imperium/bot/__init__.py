"""Players that see one owner's board and answer in text, for demos and dry runs."""
