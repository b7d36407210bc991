"""A real Redis for tests: the fixture `redis_url`, and `RedisServer` for tests that stop and start their own."""

import socket
import subprocess
import tempfile
import time

import pytest
import redis


class RedisServer:
    """A redis-server on a free loopback port. Its port and its files outlast `stop`."""

    def __init__(self, *options):
        self._folder = tempfile.TemporaryDirectory()
        self._options = ["--bind", "127.0.0.1", "--save", "", "--dir", self._folder.name, *options]
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        command = ["redis-server", "--port", str(self.port), *self._options]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        with redis.Redis.from_url(self.url) as client:
            while self._process.poll() is None:
                try:
                    return client.ping()
                except redis.ConnectionError:
                    time.sleep(0.01)
        raise RuntimeError(f"redis-server ended with status {self._process.returncode}")

    def stop(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.stop()
        self._folder.cleanup()


@pytest.fixture(scope="session")
def redis_url():
    """The URL of a Redis that all tests of a run share, so each uses pool names of its own."""
    with RedisServer() as server:
        yield server.url
