"""The words of the language in French and English, folded, with what each one means."""


def _meanings(**spellings: str) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split(", ")}


GOODS = _meanings(
    ceramite="ceramite, ceramites",
    lourdonium="lourdonium, lourdoniums",
    adamantium="adamantium, adamantiums",
    gold="or, ors, gold",
    arms="a, arme, armes, arm, arms",
    promethium="p, prometheum, prometheums, promethium, promethiums",
    technology="t, technologie, technologies, technology, tech, tm",
    wealth="r, richesse, richesses, wealth",
    slaves="e, esclave, esclaves, slave, slaves",
    workers="ouvrier, ouvriers, main d oeuvre, worker, workers",
    guards="garde, gardes, militaire, militaires, guard, guards",
)
PRODUCTS = ("arms", "promethium", "technology", "wealth", "slaves", "workers", "guards")
RESOURCES = {
    word: good
    for word, good in GOODS.items()
    if good in ("ceramite", "lourdonium", "adamantium", "gold", "workers", "guards")
}

NATURES = _meanings(
    crew="equipage, crew",
    speed="vitesse, speed",
    weapons="armement, armes, weapons, weapon",
    shield="bouclier, shield",
    hull="coque, hull",
    fuel="carburant, reservoir, fuel, tank",
    hold="soute, hold",
    prospection="prospection, prospecting",
    infiltration="infiltration",
    storage="stockage, storage",
    productivity="productivite, productivity",
    security="securite, security",
    defence="defense, defence",
)

DIRECTIONS = _meanings(
    H="h, haut, up",
    B="b, bas, down",
    N="n, nord, north",
    S="s, sud, south",
    E="e, est, east",
    O="o, ouest, w, west",
)

PIECE_VERBS = _meanings(
    explore="x, explorer, explore",
    produce="p, produire, produce",
    build="c, construire, build",
    upgrade="a, ameliorer, upgrade",
    rest="r, repos, rest",
    load="charger, load",
    unload="decharger, unload",
    assign="affecter, assign",
)

OWNER_VERBS = _meanings(
    give="donner, give",
    cede="ceder, cede",
    sell="vendre, sell",
    buy="acheter, buy",
    energy="energie, energy",
    cancel="annuler, cancel",
)

STORY_VERBS = _meanings(
    grant="accorder, grant",
    relocate="deplacer, move",
    change="modifier, change",
    transfer="transferer, transfer",
    remove="retirer, remove",
    wind="vent, wind",
    price="prix, cours, price",
    comet="comete, comet",
    news="annoncer, annonce, nouvelle, news, announce",
    delay="retarder, delay",
    drop="intercepter, drop",
    copy="copier, copy",
    forge="falsifier, forge",
    end_game="fin partie, fin de partie, fin de la partie, end game, endgame",
)

UNIT_KINDS = _meanings(
    explorer="explorateur, explorer",
    explorer_shuttle="navette d exploration, explorer shuttle",
    transporter="transporteur, transporter",
    transporter_shuttle="navette de transport, transporter shuttle",
    train="train, train blinde",
    troop="troupe, troop",
    drill="foreuse, drill",
    free_trader="libre marchand, free trader",
    warship="vaisseau de guerre, warship",
)

BUILDING_KINDS = _meanings(
    mine="mine",
    conditioning_centre="centre, centre de conditionnement, conditioning centre, conditioning center",
    manufactorium="manufactorium, manufactorum",
    camp="camp",
    poi="pig, point d interet, poi, point of interest",
)

FIELDS = _meanings(
    hull="coque, structure, hull",
    crew="equipage, crew",
    fuel="carburant, fuel",
    level="niveau, level",
    workers="ouvrier, ouvriers, worker, workers",
    guards="garde, gardes, guard, guards",
    stored="reserve, reserves, stored",
)

MISHAPS = _meanings(
    crew="equipage, crew",
    engine="moteur, engine",
    steering="pilotage, steering",
    shield="bouclier, shield",
    immobile="immobile, immobilise, immobilised",
)

CHANGES = _meanings(upgrade="a, amelioration, upgrade", mishap="avarie, mishap", cargo="soute, cargo")
AUDIENCES = _meanings(public="public, tous, all", nobody="secret, personne, nobody, organizer, organisateur")

# Small words that people slip in, and that change nothing.
DEED = _meanings(deed="acte, acte de, deed")
OF = _meanings(of="de, d, of, uss, uss de, uss d, uss of")
TO = _meanings(to="a, au, aux, to")
BY = _meanings(by="par, by")
