from __future__ import annotations

from ..model import Model, field


class PaginationInfo(Model):
    """Where a page lies in a listing. The first page is 1."""

    page: int
    page_size: int = field("pageSize")
    total_items: int = field("totalItems")
    total_pages: int = field("totalPages")
    has_next_page: bool = field("hasNextPage")
