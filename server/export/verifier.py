"""The stand-alone verifier: one HTML file that holds its styles, its scripts and every language."""

from server.export.bundle import bundled
from server.web.pages.sources import STATIC, page_html

_STYLES = ("base.css", "proof.css")
_LIBRARIES = ("noble-hashes", "noble-ed25519", "msgpack")


def verifier_html() -> str:
    styles = "".join((STATIC / "css" / name).read_text("utf-8") for name in _STYLES)
    licences = "".join(
        f"/* {name}\n\n{(STATIC / 'vendor' / name / 'LICENSE').read_text('utf-8')}*/\n" for name in _LIBRARIES
    )
    script = bundled(STATIC / "proof" / "verifier" / "page.js")
    too_old = (STATIC / "too_old.js").read_text("utf-8")
    return (
        page_html("proof/verifier/page.html")
        .replace("<style>", f"<style>\n{styles}")
        .replace("<script>", f"<script>\n{licences}{script}")
        .replace(' src="/static/too_old.js"', "", 1)
        .replace("></script>", f">{too_old}</script>", 1)
    )
