# Generated from opensandbox/aio/pool_manager.py by `make generate`. Do not edit.
"""Destroying a pool for all who share it."""

from math import inf
from time import monotonic
from uuid import uuid4

from opensandbox._core.arguments import seconds
from opensandbox._core.pool_types import PoolDestroyOptions, PoolDestroyResult, PoolDestroyState, duration
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import PoolDestroyedException, PoolDestroyIncompleteException

from .manager import SandboxManagerSync
from .pool_config import ManagerFactory, check_sharing
from .pool_stock import PoolStockSync
from .pool_store import PoolStateStore


class SandboxPoolManagerSync:
    """Acts on a pool by its name, without running it."""

    def __init__(
        self,
        *,
        state_store: PoolStateStore,
        connection_config: ConnectionConfigSync | None = None,
        owner_id: str | None = None,
        sandbox_manager_factory: ManagerFactory = SandboxManagerSync.create,
    ) -> None:
        self._store, self._config = state_store, connection_config or ConnectionConfigSync()
        self._owner, self._factory = owner_id or f"pool-manager-{uuid4()}", sandbox_manager_factory
        check_sharing(self._store, self._config)

    def destroy(self, pool_name: str, options: PoolDestroyOptions | None = None) -> PoolDestroyResult:
        """Stop every pool of this name, kill its idle sandboxes and bar the name. Acquired sandboxes live on.

        After `PoolDestroyIncompleteException`, call it again: what could not be killed is still in the store.
        """
        store, options = self._store, options or PoolDestroyOptions()
        deadline = monotonic() + (seconds(options.drain_timeout, "drain_timeout") or inf)
        tombstone = None if options.tombstone_ttl is None else duration(options.tombstone_ttl)
        try:
            store.begin_destroy(pool_name, self._owner)
        except PoolDestroyedException:
            return PoolDestroyResult(pool_name, PoolDestroyState.DESTROYED, 0, 0, False)
        try:
            # These can be killed before they leave the store: whoever takes one now finds the pool destroyed.
            idle = [entry.sandbox_id for entry in store.snapshot_idle_entries(pool_name)]
            gone = PoolStockSync(pool_name, store, self._config, self._factory).kill(idle, deadline=deadline)
            for sandbox_id in gone:
                store.remove_idle(pool_name, sandbox_id)
            if not (left := set(idle) - gone):
                store.clear_pool_state(pool_name)
                store.mark_destroyed(pool_name, self._owner, tombstone)
        except Exception as e:
            raise PoolDestroyIncompleteException(f"Pool {pool_name!r} is not yet destroyed: {e}", e) from e
        if left:
            raise PoolDestroyIncompleteException(f"Pool {pool_name!r} has {len(left)} idle sandboxes still to kill")
        return PoolDestroyResult(pool_name, PoolDestroyState.DESTROYED, len(idle), len(gone), True)
