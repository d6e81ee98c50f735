"""A small game as a French organizer keeps it in a spreadsheet, and the same in plain TOML."""

from datetime import datetime, time

SHEETS = {
    "Lisez-moi": [["Ne pas montrer aux joueurs !"]],
    "PARAMETRES": [
        ["La vallée des cendres, édition de mai"],
        [],
        [None, "Jeu", "Imperium"],
        [None, "Titre", "La vallée des cendres"],
        [None, "Vent", "0 ; 2 ; 4", "il se lève le samedi"],
        [None, "rendement du prometheum", ("=2*5", 10)],
        [None, "Diagonales", "OUI"],
        [None, "Fuseau", "Europe/Paris"],
        [None, "Début", datetime(2027, 5, 1, 10)],
    ],
    "pauses": [["De", "Jusqu'à"], [time(2), "8h"]],
    "Planètes": [
        ["Nom", "Type", "Principale", "Taille", "Obstacles", "Atmosphère"],
        ["Cendre", "Planète", "x", None, "D1:D2", "oui"],
        ["Séléné", "LUNE", None, "3x2", None, "non"],
    ],
    "Routes": [["Longueur (UDS)", "Entre"], [4, "cendre, selene"]],
    "Factions": [
        ["Les maisons"],
        [None, None, "Stock"],
        ["Nom", "CODE", "Céramite", "Or", "Prométhéum", "Remarques"],
        ["Maison Aubépine", "AUB", 6, "1 200", ("=C4*5", 30), "arrive vendredi"],
        [],
        ["Guilde ", 12, None, "3,0", 40],
    ],
    "Unités": [
        ["Faction", "Code", "Type", "Position", "Cargaison", "Prospection"],
        ["aub", "Mule", "transporteur", "b2", "2 or, armes 1"],
        [None, 7, "Navette d’exploration", "Séléné/A1", None, 1],
        ["Les renforts"],
        [12, "Taupe", "FOREUSE"],
    ],
    "Batiments": [
        ["Code", "Propriétaire", "Type", "Ressource", "Niveau", "Ouvriers", "Gardes"],
        ["Puits", "Guilde", "mine", None, 2, 2, 1],
    ],
    "Carte de Cendre": [
        [None, "A", "B", "C", "D", "E"],
        [1],
        [2],
        [3, "#", None, None, None, "or 60 + Puits + Taupe"],
        [4],
    ],
}
MERGED = [
    ("PARAMETRES", "A1:D1"),
    ("Factions", "A1:F1"),
    ("Factions", "C2:E2"),
    ("Unités", "A2:A3"),
    ("Unités", "A4:F4"),
    ("Carte de Cendre", "B4:C4"),
]
TOML = """
ruleset = "imperium"
name = "La vallée des cendres"
options = { wind = [0, 2, 4], promethium_yield = 10, diagonal_moves = true }
calendar.time_zone = "Europe/Paris"
calendar.start = "2027-05-01 10:00"
calendar.pauses = [{ from = "2h", until = "8h" }]
bodies = [
  { name = "Cendre", main = true, size = [5, 4], blocked = ["D1", "D2", "A3", "B3"], atmosphere = true },
  { name = "Séléné", kind = "moon", size = [3, 2] },
]
routes = [{ between = ["Cendre", "Séléné"], length = 4 }]
owners = [
  { code = "AUB", name = "Maison Aubépine", stock = { ceramite = 6, gold = 1200, promethium = 30 } },
  { code = "12", name = "Guilde", stock = { gold = 3, promethium = 40 } },
]
deposits = [{ at = "E3", resource = "gold", amount = 60 }]
buildings = [{ code = "Puits", owner = "12", type = "mine", at = "E3", level = 2, workers = 2, guards = 1 }]
units = [
  { code = "Mule", owner = "AUB", type = "transporter", at = "B2", cargo = { gold = 2, arms = 1 } },
  { code = "7", owner = "AUB", type = "explorer_shuttle", at = "Séléné/A1", upgrades = { prospection = 1 } },
  { code = "Taupe", owner = "12", type = "drill", at = "E3" },
]
"""
