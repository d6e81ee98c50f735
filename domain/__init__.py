"""What happens: commands, events, dice, the cycle, who may know what, and the rulesets."""
