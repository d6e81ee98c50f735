"""The stand-alone verifier, in a real browser."""

from statistics import median

from tests.benchmarks.measuring import Row, seconds
from tests.benchmarks.workloads import weekend_file
from tests.support.browser import browsers
from tests.support.cli import succeeds

_ROUNDS, _ALLOWED_SECONDS = 5, 5


def verifier(folder):
    archive, html = folder / "weekend.archive", folder / "verifier.html"
    succeeds("export", weekend_file(folder).game, archive, "--format", "archive")
    succeeds("verifier", html)
    with browsers() as browser_of:

        def verify_on_a_new_page():
            page = browser_of("chromium").new_page()
            page.goto(html.as_uri())

            def verify():
                page.locator("input[type=file]").set_input_files(archive)
                page.locator(".verdict.holds").wait_for()

            taken = seconds(verify)
            page.close()
            return taken

        taken = median(verify_on_a_new_page() for _ in range(_ROUNDS))
    yield Row("A browser verifies 30 cycles of `weekend`", taken, _ALLOWED_SECONDS, "s", 1)
