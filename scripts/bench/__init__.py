"""`make bench`: this SDK and the official one, side by side.

__main__ drives and prints. server, answers and relay are the other end. worker, measure, table and sweep run under
either SDK, so they use only names that both have; they are written for asyncio, and their blocking form is derived.
"""
