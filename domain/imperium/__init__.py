"""Imperium: a war of economy and arms on three boards, resolved at the close of each cycle."""
