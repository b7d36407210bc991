from __future__ import annotations

from ..model import Model, field


class SandboxMetrics(Model):
    """Processor and memory use at one moment."""

    cpu_count: float
    cpu_used_percentage: float = field("cpu_used_pct", dump_by_name=True)
    memory_total_in_mib: float = field("mem_total_mib", dump_by_name=True)
    memory_used_in_mib: float = field("mem_used_mib", dump_by_name=True)
    timestamp: int
    """Unix time in milliseconds."""
