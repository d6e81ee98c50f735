// Keeps the page inside what the on-screen keyboard leaves. On iOS, `dvh` takes no account of it.

const CRAMPED_PIXELS = 480;

export function fitVisibleViewport() {
  const viewport = /** @type {VisualViewport} */ (window.visualViewport);
  const { style, classList } = document.body;
  const fit = () => {
    // A page that its reader has magnified keeps its layout.
    if (viewport.scale > 1.01) return;
    style.setProperty("--visible-height", `${viewport.height}px`);
    style.setProperty("--visible-top", `${viewport.offsetTop}px`);
    classList.toggle("cramped", viewport.height < CRAMPED_PIXELS);
  };
  viewport.addEventListener("resize", fit);
  viewport.addEventListener("scroll", fit);
  fit();
}
