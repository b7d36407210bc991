"""Decisions that need no I/O, shared by both flavours."""
