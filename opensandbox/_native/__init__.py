"""What cannot be derived by rewriting words: concurrency primitives and the default transports.

`aio` and `sync` offer the same names. Code in `opensandbox.aio` imports the first, and its derived copy the second.
"""

GRACE = 3.0
"""Seconds that an interrupted caller waits for its clean-up, which then goes on in the background."""

KEEPALIVE = 4.0
"""Seconds that an idle connection is kept: less than the 5 after which uvicorn drops it, so that the two never race."""

STALL = 2.0
"""Seconds without an answer after which a request's `on_stall` extension is called, and then again."""

MAX_PARKED = 8
"""Finished streams that may wait for execd to end them, so that their connections can be used again."""
BUSY_PIECES, GATHER = 200, 0.003
"""After so many pieces, an event stream's reader waits so long for more, since waking for each line costs the most."""
