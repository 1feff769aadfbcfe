"""Bounded load on loopback."""
import os
import resource
import threading
from collections import Counter
from contextlib import contextmanager

from harness import send

IS_SHORT = bool(os.environ.get("PROOF_SHORT"))
MOST_REQUESTS = 200000


def limit_files(count):
    """Let this process open that many files, or with None as many as it may."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (count or most, most))


@contextmanager
def under_load(port, requests, clients=4):
    """Send (path, body) pairs round and round while the block runs; count statuses and errors."""
    outcomes = Counter()
    lock = threading.Lock()
    done = threading.Event()

    def client():
        for number in range(MOST_REQUESTS):
            if done.is_set():
                return
            try:
                outcome = send(port, "POST", *requests[number % len(requests)]).status
            except Exception as error:
                outcome = repr(error)
            with lock:
                outcomes[outcome] += 1

    threads = [threading.Thread(target=client) for _ in range(clients)]
    for thread in threads:
        thread.start()
    try:
        yield outcomes
    finally:
        done.set()
        for thread in threads:
            thread.join()
