"""How many warm-ups a pool may start, given its rate limit and its recent failures."""

from collections import deque

_FIRST_DELAY, _LONGEST_DELAY = 0.25, 30.0


class Pace:
    resumes_at: float

    def __init__(self, per_second: int, degraded_threshold: int) -> None:
        self._per_second, self._threshold = per_second, degraded_threshold
        self._starts: deque[float] = deque()
        self._new_round = False
        self.succeeded()

    @property
    def degraded(self) -> bool:
        return self.failures >= self._threshold

    def admit(self, wanted: int, now: float) -> int:
        """How many of the wanted warm-ups start now. A degraded pool tries one at a time."""
        while self._starts and self._starts[0] <= now - 1:
            self._starts.popleft()
        count = min(wanted, self._per_second - len(self._starts))
        if count <= 0 or now < self.resumes_at:
            return 0
        if self.degraded:
            count, self.resumes_at = 1, now + self._delay
        self._starts.extend([now] * count)
        self._new_round = True
        return count

    def succeeded(self) -> None:
        self.failures, self._delay, self.resumes_at = 0, 0.0, -float("inf")
        self.last_error: str | None = None

    def failed(self, error: str, now: float) -> None:
        # Warm-ups that were started together and fail together lengthen the pause once.
        growth, self._new_round = 2 if self._new_round else 1, False
        self._delay = min(max(self._delay * growth, _FIRST_DELAY), _LONGEST_DELAY)
        self.failures, self.last_error, self.resumes_at = self.failures + 1, error, now + self._delay
