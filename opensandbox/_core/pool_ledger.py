"""One pool's state in memory. `pool_script` takes the same steps in Redis; times are Unix milliseconds."""

from math import inf
from threading import Lock
from time import time
from typing import Any

from opensandbox.exceptions import PoolDestroyedException

DEFAULT_IDLE_MILLIS = 24 * 3600 * 1000


def destroyed(pool_name: str, state: str) -> PoolDestroyedException:
    return PoolDestroyedException(f"Pool {pool_name!r} is {state}").but(hint="Use another pool name.")


class Ledger:
    def __init__(self, pool_name: str) -> None:
        self._name, self._mutex = pool_name, Lock()
        self._idle: dict[str, int] = {}
        self._values: dict[str, tuple[Any, float]] = {}
        self.members: set[object] = set()
        """The running pools that use it."""

    def step(self, name: str, *arguments: Any) -> list[Any]:
        with self._mutex:
            self._now = int(time() * 1000)
            return getattr(self, name)(*arguments) or []

    def get(self, key: str) -> list[Any]:
        value, expiry = self._values.get(key, (None, 0))
        return [value] if expiry > self._now else []

    def store(self, key: str, value: Any, ttl: int = 0) -> None:
        self._fence()
        self._values[key] = (value, self._now + ttl if ttl else inf)

    def _fence(self) -> None:
        if state := self.get("destroy:state"):
            raise destroyed(self._name, *state)

    def put(self, sandbox_id: str) -> None:
        self._fence()
        self._values.pop("warmupError", None)
        if self._idle.get(sandbox_id, 0) <= self._now:
            self._idle[sandbox_id] = self._now + (self.get("idleTtlMillis") or [DEFAULT_IDLE_MILLIS])[0]

    def take(self, margin: int) -> list[str]:
        stale: list[str] = []
        while self._idle:
            left = self._idle.pop(sandbox_id := next(iter(self._idle))) - self._now
            if left > margin:
                return [sandbox_id, *stale]
            if left > 0:
                stale.append(sandbox_id)
        return ["", *stale]

    def reap(self, margin: int, now: int) -> list[str]:
        old = [sandbox_id for sandbox_id, expiry in self._idle.items() if expiry - now <= margin]
        return [sandbox_id for sandbox_id in old if self._idle.pop(sandbox_id) > now]

    def remove(self, sandbox_id: str) -> None:
        self._idle.pop(sandbox_id, None)

    def entries(self) -> list[Any]:
        return [part for entry in self._idle.items() if entry[1] > self._now for part in entry]

    def count(self) -> list[int]:
        return [sum(expiry > self._now for expiry in self._idle.values())]

    def lock(self, owner: str, ttl: int, if_free: int) -> list[str]:
        holder = self.get("lock")
        if self.get("destroy:state") or not (holder == [owner] or (if_free and not holder)):
            return []
        self.store("lock", owner, ttl)
        return [owner]

    def unlock(self, owner: str) -> None:
        if self.get("lock") == [owner]:
            del self._values["lock"]

    def condemn(self, state: str, owner: str, ttl: int) -> None:
        if state == "DESTROYING" and self.get("destroy:state") == ["DESTROYED"]:
            self._fence()
        self._values["destroy:state"] = (state, self._now + ttl if ttl else inf)

    def clear(self) -> None:
        self._idle.clear()
        self._values = {key: value for key, value in self._values.items() if key == "destroy:state"}
