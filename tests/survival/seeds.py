"""Running one seeded trial many times, and saying how to repeat those that fail."""

import signal
import traceback
from collections import Counter
from contextlib import contextmanager

SECONDS_A_SEED = 20


class TooSlow(BaseException):
    """Not an `Exception`, so that the code under trial cannot swallow it."""


@contextmanager
def cpu_limit(seconds):
    def give_up(*_):
        raise TooSlow(f"more than {seconds} s of CPU")

    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def run_seeds(part, trial, seeds):
    """Add up the figures that `trial(seed)` returns. Each place that fails is reported once."""
    figures, failures, failed = Counter(), {}, []
    for seed in seeds:
        try:
            with cpu_limit(SECONDS_A_SEED):
                figures.update(trial(seed))
        except (Exception, TooSlow) as error:
            failed.append(seed)
            places = traceback.extract_tb(error.__traceback__)[-2:]
            failures.setdefault(
                (type(error), *((place.filename, place.lineno) for place in places)),
                f"{''.join(traceback.format_exception(error, limit=-5, chain=False))[:3000]}\n"
                f"Seed {seed} failed. To run it again: scripts/survive {part}=1 --first {seed}",
            )
    assert not failures, "\n\n".join([*failures.values(), f"Seeds that failed: {failed}"])
    return figures
