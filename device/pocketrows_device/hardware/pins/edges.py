"""One thread that sleeps in the kernel until a line has an edge."""

import os
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

#: Takes the time in seconds and the new level, as gpiozero's `when_changed` does.
OnEdge = Callable[[float, int], None]


class EdgeListener:
    def __init__(self) -> None:
        # Unlike select, epoll takes a new line while another thread waits on it.
        self._epoll = select.epoll()
        self._lines: dict[int, tuple[Any, OnEdge]] = {}
        #: Keeps a line from being released while it is read.
        self._lock = threading.Lock()
        threading.Thread(target=self._listen, name="pin edges", daemon=True).start()

    def watch(self, request: Any, on_edge: OnEdge) -> None:
        with self._lock:
            os.set_blocking(request.fd, False)
            self._lines[request.fd] = request, on_edge
            self._epoll.register(request.fd, select.EPOLLIN)

    def forget(self, request: Any) -> None:
        with self._lock:
            if self._lines.pop(request.fd, None) is not None:
                self._epoll.unregister(request.fd)

    def _listen(self) -> None:
        while True:
            for file, _ in self._epoll.poll():
                with self._lock:
                    self._report(file)

    def _report(self, file: int) -> None:
        if file not in self._lines:
            return
        request, on_edge = self._lines[file]
        try:
            with suppress(BlockingIOError):
                for event in request.read_edge_events():
                    on_edge(event.timestamp_ns / 1e9, int(event.event_type is event.Type.RISING_EDGE))
        except OSError:
            # A chip that has gone stays readable for ever.
            del self._lines[file]
            self._epoll.unregister(file)
