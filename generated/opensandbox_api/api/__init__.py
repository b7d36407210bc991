"""One package for each API, and in it one module for each operation."""
