"""The command as a process, on pipes or on a real terminal."""

import fcntl
import os
import re
import select
import signal
import sysconfig
import termios
import time
from contextlib import ExitStack
from subprocess import DEVNULL, PIPE, CompletedProcess, Popen

COMMAND = os.path.join(sysconfig.get_path("scripts"), "opensandbox")
PATIENCE = 60


def _as_from_a_shell(terminal):
    for number in (signal.SIGINT, signal.SIGHUP):  # the test run itself may ignore them
        signal.signal(number, signal.SIG_DFL)
    if terminal is not None:
        fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)


class Cli(ExitStack):
    def __init__(self, env, cwd):
        super().__init__()
        self.env, self.cwd = {**os.environ, "TERM": "xterm", **env}, cwd

    def start(self, *arguments, shell=None, terminal=None, **streams):
        """`shell` is a line of bash, in which "$@" is the command with its arguments."""
        command = [*(["bash", "-c", shell, "bash"] if shell else []), COMMAND, *map(str, arguments)]
        default = dict(stdin=DEVNULL, stdout=PIPE, stderr=PIPE)  # noqa: C408
        streams = (default if terminal is None else dict.fromkeys(default, terminal)) | streams
        options = {"start_new_session": True, "preexec_fn": lambda: _as_from_a_shell(terminal)}
        process = self.enter_context(Popen(command, env=self.env, cwd=self.cwd, **options, **streams))
        self.callback(process.kill)
        return process

    def __call__(self, *arguments, input=None, **options):
        process = self.start(*arguments, **options, **({} if input is None else {"stdin": PIPE}))
        output = process.communicate(input, PATIENCE)
        return CompletedProcess(arguments, process.returncode, *output)

    def ok(self, *arguments, **options):
        """The output of a command that succeeds without a word on stderr."""
        done = self(*arguments, **options)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    def fails(self, *arguments, status=1, **options):
        """The one line of a command that fails."""
        done = self(*arguments, **options)
        assert (done.returncode, done.stdout) == (status, b""), done
        assert re.fullmatch(r"opensandbox( \w+)?: [^\x00-\x1f\x7f-\x9f]+\n", done.stderr.decode()), done.stderr
        return done.stderr.decode()

    def on_terminal(self, *arguments, **options):
        terminal = Terminal(self)
        terminal.process = self.start(*arguments, terminal=terminal.inside, **options)
        return terminal


class Terminal:
    def __init__(self, stack):
        self.outside, self.inside = (stack.enter_context(open(fd, "r+b", 0)) for fd in os.openpty())  # noqa: SIM115
        self.screen, self._seen = b"", 0
        self.resize(100, 30)
        self._modes = termios.tcgetattr(self.inside)

    def resize(self, cols, rows):
        termios.tcsetwinsize(self.outside, (rows, cols))

    def type(self, keys):
        self.outside.write(keys.encode())

    def _read(self):
        if ready := select.select([self.outside], [], [], 0.05)[0]:
            self.screen += self.outside.read(65536)
        return ready

    def expect(self, text):
        deadline = time.monotonic() + PATIENCE
        while (found := self.screen.find(text.encode(), self._seen)) < 0:
            assert time.monotonic() < deadline, self.screen
            self._read()
        self._seen = found + len(text)

    def finish(self):
        """The exit status of a command that has left the terminal as it found it."""
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < deadline, self.screen
            self._read()
        while self._read():
            pass
        assert termios.tcgetattr(self.inside) == self._modes
        return self.process.returncode
