import { button, freshId, h } from "./dom.js";

const TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs {
  /** Each tab has an `id`, a `label`, its `content`, and perhaps `onShow`. */
  constructor(label, tabs) {
    this.tabs = tabs.map((tab) => {
      const [handleId, panelId] = [freshId(), freshId()];
      const handle = button(tab.label, () => this.show(tab.id), {
        role: "tab",
        id: handleId,
        "aria-controls": panelId,
      });
      const page = h(
        "div",
        { role: "tabpanel", id: panelId, "aria-labelledby": handleId, class: `tab-${tab.id}` },
        tab.content,
      );
      return { ...tab, handle, page };
    });
    const handles = this.tabs.map(({ handle }) => handle);
    const list = h("div", { role: "tablist", "aria-label": label, onkeydown: (event) => this.step(event) }, handles);
    this.element = h(
      "div",
      { class: "tabs" },
      list,
      this.tabs.map(({ page }) => page),
    );
    this.mark(tabs[0].id);
  }

  show(id) {
    this.mark(id);
    return this.refresh();
  }

  focus() {
    this.current.handle.focus({ preventScroll: true });
  }

  refresh() {
    return this.current.onShow?.();
  }

  mark(id) {
    for (const tab of this.tabs) {
      const chosen = tab.id === id;
      tab.page.hidden = !chosen;
      tab.handle.tabIndex = chosen ? 0 : -1;
      tab.handle.setAttribute("aria-selected", chosen);
      if (chosen) this.current = tab;
    }
  }

  step({ key }) {
    if (!(key in TAB_STEPS)) return;
    const next = this.tabs.at((this.tabs.indexOf(this.current) + TAB_STEPS[key]) % this.tabs.length);
    this.show(next.id);
    next.handle.focus();
  }
}
