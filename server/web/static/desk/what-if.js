// The changes supposed, and the board that they would give beside the real one.

import { documentView } from "../lib/documents.js";
import { button, dropdown, field, fill, h, nothing } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { MapView } from "../map/map-view.js";
import { latestOnly } from "../net/api.js";
import { diceField, facesIn } from "../parts/choosers.js";
import { ordersField } from "../parts/editor.js";
import { form, openDialog, submitButton } from "../parts/notices.js";

export function changeName({ type, receipt, other, values }) {
  return {
    replace: t(`Receipt ${receipt} reads differently`, `Le reçu ${receipt} a un autre texte`),
    drop: t(`Receipt ${receipt} was never sent`, `Le reçu ${receipt} n'a jamais été envoyé`),
    admit: t(`Receipt ${receipt} came in time`, `Le reçu ${receipt} est arrivé à temps`),
    swap: t(`Receipts ${receipt} and ${other} change places`, `Les reçus ${receipt} et ${other} sont intervertis`),
    set_die: t(`A throw gives ${values?.join(", ")}`, `Un jet donne ${values?.join(", ")}`),
  }[type];
}

function changeDialog(title, changeOf, desk, ...fields) {
  const submit = async () => {
    await desk.tryChange(changeOf());
    dialog.close();
    desk.tabs.focus();
  };
  const dialog = openDialog(title, form(submit, fields, submitButton(t("Try it", "Essayer"))));
}

export function askTransmissionChange({ number, text }, desk) {
  const [corrected, other] = [ordersField({ rows: 9 }), h("input", { type: "number", min: 1 })];
  corrected.value = text;
  const fields = {
    replace: field(t("Corrected text", "Texte corrigé"), corrected),
    swap: field(t("The other receipt", "L'autre reçu"), other),
  };
  const reveal = () => Object.entries(fields).forEach(([type, element]) => (element.hidden = type !== kind.value));
  const kind = dropdown(
    [
      ["replace", t("It had read differently", "Son texte était différent")],
      ["drop", t("It had never been sent", "Il n'avait jamais été envoyé")],
      ["admit", t("It had come in time", "Il était arrivé à temps")],
      ["swap", t("It had changed places with another", "Il était interverti avec un autre")],
    ],
    { onchange: reveal },
  );
  reveal();
  const details = () => ({ replace: { text: corrected.value }, swap: { other: Number(other.value) } })[kind.value];
  const changeOf = () => ({ type: kind.value, receipt: number, ...details() });
  changeDialog(
    `${t("Receipt", "Reçu")} ${number}`,
    changeOf,
    desk,
    field(t("What if…", "Et si…"), kind),
    Object.values(fields),
  );
}

export function askDiceChange({ key, values, message }, desk) {
  const faces = Object.assign(diceField(), { value: values.join(" ") });
  const changeOf = () => ({ type: "set_die", key, values: facesIn(faces) });
  changeDialog(
    t("What if…", "Et si…"),
    changeOf,
    desk,
    h("p", {}, message),
    field(t("The dice had shown", "Les dés avaient donné"), faces),
  );
}

/** The pieces that are not the same in two scenes. */
function differingPieces(one, other) {
  const [here, there] = [one, other].map(
    ({ boards }) =>
      new Map(boards.flatMap(({ id, pieces = [] }) => pieces.map((piece) => [piece.id, id + JSON.stringify(piece)]))),
  );
  return new Set([...here.keys(), ...there.keys()].filter((id) => here.get(id) !== there.get(id)));
}

export function whatIfTab(session, desk) {
  const onOpen = (id) => [real, supposed].forEach((map) => map.arrange(id));
  const [real, supposed] = [0, 1].map(() => new MapView(session.owners, { onOpen }));
  const [changes, outcome] = [h("div"), h("div")];
  const side = (title, map) => h("section", { class: "theatre" }, h("h3", {}, title), map.element);
  const maps = h(
    "div",
    { class: "side-by-side", hidden: true },
    side(t("As it is", "Tel quel"), real),
    side(t("As it would be", "Tel que ce serait"), supposed),
  );
  const withdraw = (change) => {
    desk.changes = desk.changes.filter((one) => one !== change);
    return load();
  };
  const changeLine = (change) =>
    h(
      "li",
      {},
      h("span", {}, changeName(change)),
      button(t("Remove", "Retirer"), () => withdraw(change)),
    );
  const hint = t(
    "Search for a transmission, or step to a throw, then choose “What if…”. Nothing is recorded.",
    "Cherchez un envoi, ou allez jusqu'à un jet, puis choisissez « Et si… ». Rien n'est enregistré.",
  );
  const load = latestOnly(
    (wanted = desk.changes) =>
      wanted.length > 0 &&
      Promise.all([
        desk.get("/view"),
        session.api.post("/whatif", { changes: wanted }, { query: { as: desk.audience } }),
      ]),
    (answers, wanted = desk.changes) => {
      const [view, branch] = answers || [];
      desk.changes = wanted;
      // What players are shown leaves the compensation out.
      if (!desk.audience) desk.compensation = branch?.compensation ?? "";
      maps.hidden = !branch;
      fill(changes, branch ? h("ul", { class: "rows private" }, wanted.map(changeLine)) : nothing(hint));
      fill(outcome, branch && documentView(branch.document, { level: 3 }));
      if (!branch) return;
      const differing = differingPieces(view.scene, branch.scene);
      real.main.stressed = supposed.main.stressed = differing;
      real.show(view.scene);
      supposed.show(branch.scene);
      const boards = [...real.boards, ...supposed.boards];
      const board = boards.find(({ pieces }) => pieces.some(({ id }) => differing.has(id)));
      if (board) onOpen(board.id);
    },
  );
  const wipe = () => {
    load.cancel();
    maps.hidden = true;
    for (const map of [real, supposed]) map.wipe();
    fill(outcome);
  };
  return {
    id: "what-if",
    label: t("What if", "Et si"),
    content: h("div", { class: "stack" }, changes, maps, outcome),
    onShow: () => load(),
    load,
    wipe,
  };
}
