"""Running a trial in a process of its own, under a cap on memory and CPU time."""

import multiprocessing
import resource
import time
import traceback
from collections import Counter

from domain.language import UserError
from tests.survival.seeds import TooSlow, cpu_limit

MEMORY_BYTES = 1_000_000_000
SECONDS_TO_REFUSE, SECONDS_TO_SERVE = 5, 15


def _capped(trial, seconds, results):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds + 1, seconds + 1))  # For a loop that never leaves C.
    try:
        with cpu_limit(seconds):
            trial()
        outcome = "served"
    except UserError as error:
        outcome = "refused" if len(str(error)) < 1000 else "a message too long to read"
    except (Exception, TooSlow):
        outcome = traceback.format_exc(limit=-6)[-1500:]
    results.send((outcome, time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024))


def run_capped(trial, seconds):
    """Its outcome, its seconds of CPU, and its peak in MB."""
    forking = multiprocessing.get_context("fork")
    ours, theirs = forking.Pipe(duplex=False)
    process = forking.Process(target=_capped, args=(trial, seconds, theirs))
    process.start()
    theirs.close()
    try:
        return ours.recv()
    except EOFError:
        return "killed at the cap", seconds, 0
    finally:
        process.join()


def run_all(trials, outcomes, seconds):
    """`trials` are by name, and each must end in one of `outcomes`."""
    results = {name: run_capped(trial, seconds) for name, trial in trials.items()}
    failures = [f"{name}: {result[0]}" for name, result in results.items() if result[0] not in outcomes]
    assert not failures, "\n".join(failures)
    slowest = max(results, key=lambda name: results[name][1])
    return Counter(outcome for outcome, _, _ in results.values()) + Counter(
        {
            f"slowest ({slowest}) in ms": round(results[slowest][1] * 1000),
            "peak in MB": max(peak for _, _, peak in results.values()),
        }
    )
