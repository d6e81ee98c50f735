// The server's games, and for its host, the form that creates one.

import { dropdown, field, fill, h, nothing, panel } from "../lib/dom.js";
import { counted, languageSwitch, t } from "../lib/i18n.js";
import { Api } from "../net/api.js";
import { Card } from "../net/cards.js";
import { gamePath } from "../net/session.js";
import { restorePanel } from "../parts/backups.js";
import { form, notice, submitButton } from "../parts/notices.js";
import { brand, tokenForm } from "../parts/shell.js";

function organizerLink(name, token) {
  return `${gamePath("organize", name)}#token=${token}`;
}

function gameCard({ name, title, cycle, ended, organizer_token }, rulesetTitle) {
  const progress = ended ? t("Ended", "Terminée") : cycle ? t("Under way", "En cours") : t("Ready", "Prête");
  const link = (href, label, kind = "") => h("a", { class: `button ${kind}`, href }, label);
  return h(
    "li",
    { class: "panel" },
    h(
      "p",
      { class: "row muted" },
      h("span", { class: ended ? "pill" : "pill gold" }, progress),
      `${rulesetTitle} · ${name}`,
    ),
    h("h3", {}, title),
    h(
      "div",
      { class: "row" },
      link(gamePath("", name), t("Watch", "Suivre"), "primary"),
      link(gamePath("play", name), t("Play", "Jouer")),
      link(
        organizer_token ? organizerLink(name, organizer_token) : gamePath("organize", name),
        t("Organize", "Organiser"),
      ),
    ),
  );
}

function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result.split(",")[1] ?? ""),
      onerror: reject,
    });
    reader.readAsDataURL(file);
  });
}

function calendarFields() {
  const zones = new Set([
    Intl.DateTimeFormat().resolvedOptions().timeZone,
    "UTC",
    ...(Intl.supportedValuesOf?.("timeZone") ?? []),
  ]);
  const zone = dropdown([...zones].map((name) => [name, name]));
  const [start, end] = [0, 1].map(() => h("input", { type: "datetime-local" }));
  const requireBoth = () => (from.required = until.required = own.checked && Boolean(from.value || until.value));
  const [from, until] = [0, 1].map(() => h("input", { type: "time", oninput: requireBoth }));
  const reveal = () => {
    fields.hidden = !own.checked;
    requireBoth();
  };
  const own = h("input", { type: "checkbox", onchange: reveal });
  const fields = h(
    "div",
    { class: "stack", hidden: true },
    field(t("Start", "Début"), start),
    field(t("End", "Fin"), end),
    h(
      "div",
      { class: "row" },
      field(t("Night pause from", "Pause de nuit de"), from),
      field(t("until", "jusqu'à"), until),
    ),
  );
  const pauses = () => (from.value || until.value ? [{ from: from.value, until: until.value }] : []);
  return {
    element: [
      field(
        t("Time zone", "Fuseau horaire"),
        zone,
        t("Unless the scenario's own calendar is kept.", "Sauf si le scénario garde son propre calendrier."),
      ),
      h("label", { class: "check" }, own, t("Set the calendar", "Régler le calendrier")),
      fields,
    ],
    value: () =>
      own.checked
        ? { calendar: { time_zone: zone.value, start: start.value, end: end.value, pauses: pauses() } }
        : { time_zone: zone.value },
  };
}

function creationForm(api, scenarios) {
  const name = h("input", { required: true, autocomplete: "off", autocapitalize: "none" });
  const described = (one) =>
    `${one.ruleset_title} · ${one.title} · ${counted(one.owners, ["side", "sides"], ["camp", "camps"])}`;
  const bundled = dropdown(scenarios.map((one) => [one.name, described(one)]));
  const upload = h("input", {
    type: "file",
    multiple: true,
    onchange: () => (bundled.disabled = upload.files.length > 0),
  });
  const calendar = calendarFields();
  const create = async () => {
    const chosen = [...upload.files];
    const files = Object.fromEntries(await Promise.all(chosen.map(async (file) => [file.name, await asBase64(file)])));
    const scenario = (chosen.find((file) => /\.toml$/i.test(file.name)) ?? chosen[0])?.name ?? bundled.value;
    const game = await api.post("/games", { name: name.value.trim(), scenario, files, ...calendar.value() });
    location.assign(organizerLink(game.name, game.organizer_token));
  };
  return form(
    create,
    field(
      t("Short name", "Nom court"),
      name,
      t("It appears in the game's address.", "Il figure dans l'adresse de la partie."),
    ),
    field(t("Scenario", "Scénario"), bundled),
    field(
      t("Or your own", "Ou le vôtre"),
      upload,
      t("A TOML file, with any files that it names.", "Un fichier TOML, avec les fichiers qu'il cite."),
    ),
    calendar.element,
    submitButton(t("Create the game", "Créer la partie")),
  );
}

async function lobbyPage() {
  const card = new Card("");
  const api = new Api("/api", card.token);
  const listing = api.get("/games").catch(() => new Api("/api").get("/games"));
  const [{ host, games }, { scenarios }] = await Promise.all([listing, new Api("/api").get("/scenarios")]);
  const titleOf = (ruleset) => scenarios.find((one) => one.ruleset === ruleset)?.ruleset_title ?? ruleset;
  const hostDoor = [
    card.token && notice(t("That is not the host's code.", "Ce n'est pas le code de l'hôte.")),
    nothing(
      t(
        "Open the host's link, which the server printed as it started.",
        "Ouvrez le lien de l'hôte, que le serveur a affiché à son démarrage.",
      ),
    ),
    tokenForm(card, t("Or paste it here", "Ou collez-le ici")),
  ];
  document.title = t("Games", "Parties");
  fill(
    document.body,
    h("header", { class: "top" }, brand(), h("div", { class: "game-title" }, h("h1", {}, "wargame")), languageSwitch()),
    h(
      "main",
      {},
      h(
        "section",
        { class: "stack" },
        h("h2", { class: "headline" }, document.title),
        games.length
          ? h(
              "ul",
              { class: "games" },
              games.map((game) => gameCard(game, titleOf(game.ruleset))),
            )
          : nothing(t("No game yet.", "Aucune partie pour l'instant.")),
        host && restorePanel(api),
      ),
      panel(t("New game", "Nouvelle partie"), host ? creationForm(api, scenarios) : hostDoor),
    ),
  );
}

lobbyPage().catch(({ message }) => fill(document.body, h("main", { class: "door" }, notice(message))));
