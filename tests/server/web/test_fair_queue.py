"""The order of turns, the bounds, and the jobs of those who have gone."""

import asyncio

import pytest

from server.web.errors import TooManyRequests, Unavailable
from server.web.fair_queue import FairQueue, Ticket


class Jobs:
    def __init__(self):
        self.queue, self.done, self.futures = FairQueue(), [], []

    def add(self, name, ticket, key=None, meanwhile=lambda: None):
        async def work(result):
            meanwhile()
            self.done.append(name)
            result.set_result(name)

        self.futures.append(self.queue.add(work, ticket, key))
        return self.futures[-1]

    async def order(self):
        while pending := [future for future in self.futures if not future.done()]:
            await asyncio.gather(*pending, return_exceptions=True)
        return " ".join(self.done)


async def test_games_take_turns_and_so_do_the_askers_of_each():
    jobs = Jobs()
    for name in ("a1", "a2", "a3", "b1", "c1", "c2"):
        jobs.add(name, Ticket("other game" if name[0] == "c" else "game", name[0]))
    assert await jobs.order() == "a1 c1 b1 c2 a2 a3"


async def test_who_comes_during_a_job_goes_before_the_next_of_its_asker():
    jobs = Jobs()
    jobs.add("a1", Ticket("a"), meanwhile=lambda: jobs.add("b1", Ticket("b")))
    jobs.add("a2", Ticket("a"))
    assert await jobs.order() == "a1 b1 a2"


async def test_a_shared_job_runs_once_at_the_first_turn_of_any_asker():
    jobs = Jobs()
    last = [jobs.add(name, Ticket("game", "a"), name) for name in ("a1", "a2", "a3")][-1]
    assert jobs.add("a3", Ticket("game", "b"), "a3") is last
    assert await jobs.order() == "a1 a3 a2"


async def test_a_job_is_dropped_only_when_all_its_askers_have_gone():
    jobs, gone = Jobs(), Ticket("game", "a", is_gone=lambda: True)
    dropped = jobs.add("alone", gone, "alone")
    for name, stays in (("same", Ticket("game", "a")), ("other", Ticket("game", "b"))):
        jobs.add(name, gone, name)
        jobs.add(name, stays, name)
    assert await jobs.order() == "same other"
    assert isinstance(dropped.exception(), ConnectionResetError)


async def test_a_full_queue_refuses_new_jobs_but_not_those_that_take_the_place_of_the_gone():
    jobs, gone = Jobs(), []
    a, b, c = (Ticket("game", asker, 2, 3) for asker in "abc")
    jobs.add("a1", a._replace(is_gone=lambda: bool(gone)))
    jobs.add("a2", a, "a2")
    jobs.add("a2", a, "a2")
    with pytest.raises(TooManyRequests, match="2 of your requests"):
        jobs.add("refused", a)
    jobs.add("b1", b)
    with pytest.raises(Unavailable, match="3 requests"):
        jobs.add("refused", c)
    jobs.add("c1", c._replace(group="other game"))
    gone.append(True)
    jobs.add("a3", a)
    assert await jobs.order() == "a2 c1 b1 a3"
