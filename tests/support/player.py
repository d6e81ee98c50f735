"""A player at the Play page, who plays by tapping. Each step waits until the page has caught up with it."""

from playwright.sync_api import expect

from tests.support.browser import is_firefox, token_on, touch_at

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
_DOUBLE_TAP_MS = 450


class Player:
    """It reads no label, so it works in any language."""

    def __init__(self, page):
        self.page = page
        self.choices = page.locator(".choice-sheet > .choices .suggestion")
        self.prompt = page.locator(".prompt")
        self.hint = page.locator(".choice-sheet .hint")
        self.chosen = page.locator(".chosen strong")
        self.stack = page.locator(".in-stack [aria-pressed]")
        self.state = page.locator(".draft-state")
        self.lines = page.locator(".draft-lines li")
        self.box = page.locator(".typing textarea")
        self.send_button = page.locator(".draft-bar .primary")
        self.dialog = page.get_by_role("dialog")
        self.settle()

    @classmethod
    def at(cls, devices, link, device=SMALL_PHONE, locale="en-GB"):
        return cls(devices.visit(link, device, locale))

    @property
    def draft(self):
        return self.box.input_value().splitlines()

    def settle(self):
        """Waits for the plan, or for a question."""
        self.page.locator('.play-sheet[aria-busy="false"], dialog[open]').first.wait_for(state="attached")

    def reload(self):
        self.page.reload()
        self.settle()

    def press(self, button):
        """One deliberate tap: it leaves time enough for the next not to make a double tap."""
        button.scroll_into_view_if_needed()
        expect(button).to_be_enabled()
        touch_at(self.page, *_centre(button))
        self.page.wait_for_timeout(_DOUBLE_TAP_MS)
        self.settle()

    def double_tap(self, button, apart_ms=150):
        """The taps carry their own times, so that a busy machine cannot space them out."""
        button.scroll_into_view_if_needed()
        x, y = _centre(button)
        if is_firefox(self.page):
            self.page.mouse.dblclick(x, y)
            self.page.wait_for_timeout(_DOUBLE_TAP_MS)
            self.settle()
            return
        chromium = self.page.context.new_cdp_session(self.page)
        start = self.page.evaluate("Date.now()") / 1000
        for timestamp in (start, start + apart_ms / 1000):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": timestamp}
                chromium.send("Input.dispatchTouchEvent", event)
            self.page.wait_for_timeout(apart_ms)
            self.settle()
        self.page.wait_for_timeout(_DOUBLE_TAP_MS)

    def tap(self, piece, right=0, down=0):
        """Tap a piece, or a point some pixels away from it."""
        x, y = _centre(token_on(self.page, piece).locator(".token-shape"))
        touch_at(self.page, x + right, y + down)
        self.settle()

    def tap_ground(self, across, down):
        """Tap the board at these fractions of its width and height."""
        box = self.page.locator(".stage .backdrop").bounding_box()
        touch_at(self.page, box["x"] + across * box["width"], box["y"] + down * box["height"])
        self.settle()

    def choice(self, text):
        return self.choices.filter(has_text=text).first

    def choose(self, text):
        self.press(self.choice(text))

    def agree(self):
        self.press(self.dialog.locator(".primary"))
        self.settle()

    def answer(self, text):
        self.press(self.prompt.locator(".suggestion", has_text=text).first)

    def type(self, text):
        if not self.box.is_visible():
            self.press(self.page.locator(".draft-bar .square"))
        self.box.fill(text)
        self.settle()

    def open_draft(self):
        if self.state.get_attribute("aria-expanded") == "false":
            self.press(self.state)

    def send(self, text=None):
        if text is not None:
            self.type(text)
        self.press(self.send_button)

    def in_view(self, locator):
        """Whether all of it is on the screen, with nothing scrolled."""
        box, screen = locator.bounding_box(), self.page.viewport_size
        right, bottom = box["x"] + box["width"], box["y"] + box["height"]
        return min(box["x"], box["y"]) >= 0 and right <= screen["width"] and bottom <= screen["height"]


def _centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
