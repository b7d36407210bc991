from __future__ import annotations

from ..model import Model, field


class PaginationInfo(Model):
    """Where a page lies in a listing. The first page is 1."""

    page: int
    page_size: int = field("pageSize", dump_by_name=True)
    total_items: int = field("totalItems", dump_by_name=True)
    total_pages: int = field("totalPages", dump_by_name=True)
    has_next_page: bool = field("hasNextPage", dump_by_name=True)
