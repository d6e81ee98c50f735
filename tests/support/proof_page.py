"""The Play page's mark, and what it opens on."""

from playwright.sync_api import expect

from tests.support.browser import is_firefox
from tests.support.cli import wargame
from tests.support.player import Player

# Firefox saves a download without telling Playwright, so the test takes the file from the page.
_NOTE_SAVED_FILE = """() => {
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (file) => addressOf((window.savedFile = file));
}"""


class Witnessing(Player):
    def __init__(self, page):
        self.downloads = []
        page.on("download", lambda download: self.downloads.append(download))
        self.mark, self.alarm = page.locator(".proof-mark"), page.locator(".proof-alarm")
        super().__init__(page)

    def becomes(self, witness="seated", state="holds"):
        expect(self.mark).to_have_attribute("data-witness", witness)
        expect(self.mark).to_have_attribute("data-state", state)
        return self

    def says(self, *sentences):
        """Waits for them in the mark's details."""
        self.press(self.mark)
        for sentence in sentences:
            expect(self.dialog).to_contain_text(sentence)
        self.page.keyboard.press("Escape")

    def evidence(self, path):
        """The file that a failure saves by itself, or else the one that the details offer."""
        if is_firefox(self.page):
            self.page.evaluate(_NOTE_SAVED_FILE)
            self._save_from_the_details()
            path.write_text(self.page.evaluate("savedFile.text()"), encoding="utf-8")
            return path
        if not self.alarm.is_visible():
            self._save_from_the_details()
        if not self.downloads:
            self.page.wait_for_event("download")
        self.downloads.pop().save_as(path)
        return path

    def _save_from_the_details(self):
        self.press(self.mark)
        self.press(self.dialog.locator(".stack > button"))
        self.page.keyboard.press("Escape")

    def audited(self, server, folder):
        path = self.evidence(folder / "evidence.json")
        return wargame("audit", server.location.game, "--receipt", path, "--json").json
