"""Start, signal and reap the sandbox's processes."""

import _thread
import fcntl
import os
import resource
import signal
import socket
import termios
import time
import warnings  # noqa: F401  os.execvpe imports it on first use, which is too late here.
from contextlib import ExitStack, suppress

from . import environment, usage
from .wire import Call, Refusal

WATCH_INTERVAL = 0.1

_lock = _thread.allocate_lock()  # Held from a fork until the child is registered, so that no exit is missed.
_waiting: dict[int, Call] = {}
_limits = {resource.RLIMIT_CORE: 0}
_freezers: set[str] = set()
_oom_score: usage.OomScore


def supervise(pids: int, watched_memory: int | None, oom_score: usage.OomScore) -> None:
    global _oom_score
    _oom_score = oom_score
    _limits[resource.RLIMIT_NPROC] = pids
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Process 1 gets no signal from inside unless it has a handler.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
    _thread.start_new_thread(_reap, ())
    if watched_memory:
        _thread.start_new_thread(_watch, (watched_memory,))


def _reap() -> None:
    while signal.sigwait([signal.SIGCHLD]):
        with _lock, suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if call := _waiting.pop(ended[0], None):
                    with call.socket, suppress(OSError):
                        call.reply(os.waitstatus_to_exitcode(ended[1]))


def _watch(limit: int) -> None:
    while True:
        time.sleep(WATCH_INTERVAL)
        usage.enforce(limit)


def send_signal(pid: int, number: int) -> bool:
    """Signal a process group, and tell whether it still exists."""
    with suppress(ProcessLookupError):
        os.killpg(pid, number)
        return True
    return False


def freeze(reason: str, frozen: bool) -> None:
    """Keep every other process stopped for as long as there is a reason."""
    with _lock, suppress(ProcessLookupError):
        (_freezers.add if frozen else _freezers.discard)(reason)
        os.kill(-1, signal.SIGSTOP if _freezers else signal.SIGCONT)


def spawn(
    call: Call,
    argv: list[str] | None = None,
    script: str | None = None,
    arguments: tuple[str, ...] = (),
    cwd: str = "",
    envs: dict[str, str] | None = None,
    inherit: bool = True,
    uid: int | None = None,
    gid: int | None = None,
    pipes: tuple[str, ...] = ("stdout", "stderr"),
    log: str | None = None,
) -> None:
    """Run `argv`, or else a shell. Replies with its pid and the far ends of `pipes`, and later with its exit status."""
    env = environment.current() if inherit else {}
    if uid is not None:
        if gid is None:
            gid = next((int(row[3]) for row in environment.accounts("passwd").values() if int(row[2]) == uid), 0)
        environment.usable_id(max(uid, gid))
    env |= envs or {}
    directory = environment.working_directory(cwd, env)
    if not argv:
        bash = next((path for path in ("/bin/bash", "/usr/bin/bash") if os.access(path, os.X_OK)), None)
        argv = [bash, "--noprofile", "--norc"] if bash else ["/bin/sh"]
        argv += [] if script is None else ["-c", script, os.path.basename(argv[0]), *arguments]

    with ExitStack() as stack:
        near, far = _streams(stack, pipes, log)
        report, reporter = socket.socketpair()
        with report, reporter, _lock:
            if not (pid := _oom_score.fork()):
                try:
                    _become(near, "terminal" in pipes, directory, uid, gid)
                    os.execvpe(argv[0], argv, env)
                except BaseException as error:
                    reporter.sendall(f"{argv[0]}: {getattr(error, 'strerror', error)}".encode(errors="replace"))
                finally:
                    os._exit(127)
            reporter.close()
            if failure := report.recv(4096):
                raise Refusal(500, "START_FAILED", failure.decode(errors="replace"))
            if _freezers:
                send_signal(pid, signal.SIGSTOP)
            call.reply(pid, far)
            _waiting[pid] = Call(call.socket.detach())


def _streams(stack: ExitStack, pipes: tuple[str, ...], log: str | None) -> tuple[list[int], list[int]]:
    """The child's descriptors from 0 up, and the server's ends of them."""

    def kept(fd: int) -> int:
        stack.callback(os.close, fd)
        return fd

    if "terminal" in pipes:
        master, terminal = map(kept, os.openpty())
        termios.tcsetwinsize(master, (24, 80))
        return [terminal] * 3, [master]
    near, far = {"stdin": kept(os.open(os.devnull, os.O_RDONLY))}, []
    if log:
        os.makedirs(os.path.dirname(log), exist_ok=True)
        near["stdout"] = kept(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND, 0o666))
    for name in pipes:
        reader, writer = map(kept, os.pipe())
        os.fchmod(reader, 0o666)  # Any user may open it again as /dev/stdout.
        near[name], other = (reader, writer) if name == "stdin" else (writer, reader)
        far.append(other)
    near.setdefault("stderr", near["stdout"])
    return [near[name] for name in ("stdin", "stdout", "stderr", "results") if name in near], far


def _become(fds: list[int], terminal: bool, directory: str, uid: int | None, gid: int | None) -> None:
    os.setsid()
    for number, fd in enumerate(fds):
        os.dup2(fd, number)
    if terminal:
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGHUP, signal.SIGQUIT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    for kind, limit in _limits.items():
        with suppress(ValueError):  # The machine's own limit is lower.
            resource.setrlimit(kind, (limit, limit))
    os.chdir(directory)
    if gid is not None:
        os.setgid(gid)
    if uid is not None:
        os.setuid(uid)
