"""What both default transports ask of a socket."""

import selectors
import socket

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


def readable(sock: socket.socket, timeout: float = 0) -> bool:
    """Whether there is something to read. On an idle connection, that is the server hanging up."""
    with _Selector() as selector:
        selector.register(sock, selectors.EVENT_READ)
        return bool(selector.select(timeout))
