"""The threads that call the database, when it stops answering."""

import asyncio
import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

from docena.server.api.threads import DaemonThreads


def test_work_that_was_given_up_is_not_kept_behind_a_frozen_call():
    threads, thaw, kept, done = DaemonThreads(1), threading.Event(), weakref.WeakSet(), []

    async def give_up(work):
        call = asyncio.ensure_future(threads.run(work))
        await asyncio.sleep(0)
        call.cancel()
        await asyncio.wait([call])

    async def outage():
        frozen = asyncio.ensure_future(threads.run(lambda: thaw.wait(60)))
        for _ in range(100):

            def work():
                done.append(1)

            kept.add(work)
            await give_up(work)
        gc.collect()
        held = len(kept)
        thaw.set()
        return held, await frozen, await threads.run(lambda: "back")

    # Once a browser test has run, Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as other_thread:
        held, *answers = other_thread.submit(asyncio.run, outage()).result()
    assert held <= 1
    assert (answers, done) == ([True, "back"], [])
