"""What is wrong with a scenario, a fleet list or a BattleScribe file: `text/`."""

from domain.language import Catalogue

TEXT = Catalogue("domain.fleet")
