"""The POSIX shell text that makes execd's PTY route exact.

On its own, that route merges early output, lets the exit overtake late output, cannot end input, drops a connection
whose input is not read, and runs a command again for each new attachment. So execd is only given a shell that waits
for its script. The script writes marks into the output (`start PID`, `took STATUS`, `end STATUS`), takes input in
counted pieces, and stays until the client has seen the end. It makes no file, and `ps` does not show it.
"""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from shlex import join, quote

from opensandbox.exceptions import InvalidArgumentException

from .arguments import StrPath, argument_list, path_text, text

SHELL = '"${BASH:-/bin/sh}"'
END_OF_INPUT, GOODBYE = b"eof\n", b"bye\n"

_LONGEST_ARGUMENT = 128 * 1024 - 1
_SURVIVE = "HUP INT QUIT TERM USR1 USR2"
"""What a terminal, or a command's `kill 0`, sends to the whole process group."""

# dd holds a whole piece in memory, so execd is never left blocked on input, when it would hear no ping.
_RELAY = (
    f"{{ trap '' {_SURVIVE}; while read -r _os_s; do case $_os_s in bye) break;; eof) exec >/dev/null;;"
    ' *) dd bs="$_os_s" count=1 iflag=fullblock; _os_mark "took $?" >&4;; esac; done; }'
)

# An older execd does not give this route the variables of `set_env`. One that reads quoted values has done so.
_STORED_VARIABLES = (
    '_os_env() { while read -r _os_s || [ "$_os_s" ]; do case ${_os_s%%=*} in ""|[0-9]*|*[!A-Za-z0-9_]*) continue;;'
    ' esac; case ${_os_s#*=} in [\\"\\\']*) eval "[ \\"\\${${_os_s%%=*}+x}\\" ]" && return; continue;;'
    ' *[\\"\\\\\\`\\(]*) ;; *\\$*) command eval "_os_s=\\"$_os_s\\"";; esac; set -- "$@" "$_os_s"; done;'
    ' [ $# = 0 ] || command export "$@"; [ "$BASH_ENV" != "$EXECD_ENVS.sh" ] || . "$BASH_ENV"; };'
    ' [ ! -s "$EXECD_ENVS" ] || _os_env <"$EXECD_ENVS"'
)


def program(command: str | Sequence[StrPath]) -> str:
    """The text that turns a subshell into a command."""
    if not isinstance(command, str):
        words = argument_list(command)
        if words[0].startswith("-"):
            raise InvalidArgumentException(f"{words[0]!r} is an option: the list must start with a program")
        return f"exec {join(words)}"
    fits = len(text(command, "command").encode()) < _LONGEST_ARGUMENT
    return (
        f"exec {SHELL} -c {quote(' ' * command.startswith(('-', '+')) + command)}" if fits else f"eval {quote(command)}"
    )


def setting(cwd: StrPath | None, env: Mapping[str, str] | None) -> str:
    """The text that enters a directory and sets variables, or fails."""
    steps = []
    if cwd is not None:
        path = path_text(cwd, "cwd")
        home, _, rest = path.partition("/")
        steps.append("cd " + (f"~/{quote(rest)}" if home == "~" else quote(f"./{path}" if home else path)))
    if not isinstance(env, Mapping | None):
        raise InvalidArgumentException(f"env must be a mapping of names to strings, not {type(env).__name__}")
    for name, value in (env or {}).items():
        if not re.fullmatch(r"[A-Za-z_]\w*", text(name, "A name in env"), re.ASCII):
            raise InvalidArgumentException(f"{name!r} is not a variable's name: use letters, digits and '_'")
        steps.append(f"export {name}={quote(text(value, f'env[{name!r}]', blank=True))}")
    return "".join(f"{step} || exit; " for step in steps)


class Wrapper:
    """The texts for one process. Its marks hold a random token, after a byte that no UTF-8 text has."""

    def __init__(self, pty: bool) -> None:
        token = os.urandom(12).hex()
        self.token = b"\xff" + token.encode()
        # A command may leave its output non-blocking, and then a write can fail.
        self._mark = f"until command printf '\\377{token}%s;' \"$1\"; do sleep 1; done"
        self.waiting = 'IFS= read -r _os_s; eval "$_os_s"'
        """What execd runs."""
        if pty:
            self.waiting = f"_os_t=$(stty -g); stty raw -echo; set -- ready; {self._mark}; {self.waiting}"
        self._pty = pty

    def script(self, setting: str, program: str, stdin: bool) -> bytes:
        """The first input, which starts the process."""
        run = (
            f"trap : {_SURVIVE}; ({_STORED_VARIABLES}; exec 2>&4 4>&-; {setting}read -r _os_s _os_t </proc/self/stat;"
            f' _os_mark "start $_os_s"; {"" if self._pty else "_os_mark start >&2;"} {program})'
        )
        end = '_os_mark "end $_os_s"; _os_mark "end $_os_s" >&4'
        if self._pty:  # a late Ctrl-C makes the terminal drop its output, so the mark is repeated
            body = f'stty "$_os_t"; {run}; _os_s=$?; while _os_mark "end $_os_s"; do sleep 1; done'
        elif stdin:
            body = f"trap : {_SURVIVE}; {_RELAY} | {{ {run}; _os_s=$?; {end}; }}"
        else:
            body = f"{run} </dev/null; _os_s=$?; {end}; trap '' {_SURVIVE}; read -r _os_s"
        script = f"exec 4>&2 2>/dev/null; _os_mark() {{ {self._mark}; }}; {body}".encode()
        if re.fullmatch(rb"[ -~]{,4000}", script):  # `read` saves a fork, but takes one byte at a time
            return script + b"\n"
        return b'eval "$(dd bs=%d count=1 iflag=fullblock 2>/dev/null)"\n%b' % (len(script), script)


def signalling(pid: int, name: str, spared: Iterable[int] | None = None) -> str:
    """The text that signals a process and its descendants, whatever their process groups.

    With `spared`, the process is a shell that only gives up its command, and keeps those of its children.
    """
    freeze = "kill -s STOP" if name == "KILL" else ":"  # or a child could be born between the search and the kill
    finish = (
        f"kill -s {name} {pid} $all" if spared is None else f"kill -s USR2 {pid}; kill -s KILL $all; kill -s CONT {pid}"
    )
    return f"""all= more=1; {freeze} {pid}
        while [ "$more" ]; do more=
            for f in /proc/[0-9]*/stat; do
                read -r s <"$f" || continue; p=${{s%% *}}; s=${{s##*) ? }}
                case " {" ".join(map(str, spared or ()))} $all " in *" $p "*) continue;; esac
                case " {pid} $all " in *" ${{s%% *}} "*) {freeze} $p; all="$all $p" more=1;; esac
            done
        done; {finish}"""
