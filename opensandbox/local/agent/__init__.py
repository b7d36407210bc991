"""Process 1 of every sandbox. It runs commands and file operations for the server, from the inside.

It uses the standard library alone and imports everything before it enters the sandbox, where no Python need exist.
"""
