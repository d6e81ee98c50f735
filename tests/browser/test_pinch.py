"""Two fingers on the map. Only Chromium can be sent them."""

import pytest
from playwright.sync_api import expect

from tests.support.player import Player


def test_a_pinch_zooms_the_map_and_chooses_nothing(devices, host):
    red = Player.at(devices, host("first-steps").link_of("RED"))
    ground = red.page.locator(".stage .backdrop")
    box, width = ground.bounding_box(), ground.get_attribute("width")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    chromium = red.page.context.new_cdp_session(red.page)
    for kind, spread in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        fingers = [{"id": 1, "x": x, "y": y - spread}, {"id": 2, "x": x, "y": y + spread}] if spread else []
        chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(ground).not_to_have_attribute("width", width)
    assert float(ground.get_attribute("width")) == pytest.approx(2 * float(width), rel=0.05)
    expect(red.chosen).to_have_count(0)
