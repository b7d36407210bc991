"""The POSIX shell text that makes execd's PTY route exact.

On its own, that route merges early output, lets the exit overtake late output, cannot end input, drops a connection
whose input is not read, and runs a command again for each new attachment. So execd is only given a shell that waits
for its script. The script writes marks into the output (`start PID`, `took STATUS`, `end STATUS`), takes input in
counted pieces, and stays until the client has seen the end. It makes no file, and `ps` does not show it.

A live shell is one such process, which adds a `done` mark after each command.
"""

import os
from collections.abc import Iterable, Mapping, Sequence
from shlex import join, quote
from typing import Literal, TypeAlias

from opensandbox.exceptions import InvalidArgumentException

from .arguments import StrPath, argument_list, path_text, text, variable_name

Input: TypeAlias = Literal["none", "relayed", "direct", "terminal"]
"""What a process reads. Direct input has no end, and is for a process that is known to be reading."""

SHELL = '"${BASH:-/bin/sh}"'
LIVE_SHELL = (
    'set -- /bin/sh +m -i /dev/stdin; [ -z "$BASH" ] || set -- "$BASH" --norc --noediting +H +o history +m -i;'
    ' exec "$@" 6>&1 7>&2 >/dev/null 2>&1'
)
"""Only an interactive shell can give up a command and live on. Its prompts go nowhere; commands write to 6 and 7.

Naming the input keeps busybox out of its line editor, which takes any signal, even a job's end, for the end of input.
"""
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
        variable_name(name, "A name in env")
        steps.append(f"export {name}={quote(text(value, f'env[{name!r}]', blank=True))}")
    return "".join(f"{step} || exit; " for step in steps)


class Wrapper:
    """The texts for one process. Its marks hold a random token, after a byte that no UTF-8 text has."""

    def __init__(self, stdin: Input) -> None:
        token = os.urandom(12).hex()
        self.token = b"\xff" + token.encode()
        # A command may leave its output non-blocking, and then a write can fail.
        self._mark = f"until command printf '\\377{token}%.4000s;' \"$1\"; do sleep 1; done"
        self._stdin = stdin

    def script(self, setting: str, program: str) -> tuple[str, bytes]:
        """What execd runs, and the first input, which starts the process."""
        pty, start = self._stdin == "terminal", '_os_mark "start $_os_s"'
        run = (
            f"trap : {_SURVIVE}; ({_STORED_VARIABLES}; exec 2>&4 4>&-; {setting}"
            f"IFS=' ' read -r _os_s _os_t </proc/self/stat; {start};"
            f" {'' if pty else start + ' >&2;'} {program})"
        )
        end = '_os_s=$?; _os_mark "end $_os_s"; _os_mark "end $_os_s" >&4'
        if pty:  # a late Ctrl-C makes the terminal drop its output, so the mark is repeated
            body = f'stty "$_os_t"; {run}; _os_s=$?; while _os_mark "end $_os_s"; do sleep 1; done'
        elif self._stdin == "relayed":
            body = f"trap : {_SURVIVE}; {_RELAY} | {{ {run}; {end}; }}"
        else:
            nothing = "</dev/null" if self._stdin == "none" else ""
            body = (
                f"{run} {nothing}; {end}; trap '' {_SURVIVE}; while read -r _os_s && [ \"$_os_s\" != bye ]; do :; done"
            )
        script = f"exec 4>&2 2>/dev/null; _os_mark() {{ {self._mark}; }}; {body}".encode()
        waiting = f'eval "$(dd bs={len(script)} count=1 iflag=fullblock)"'
        raw = f"_os_t=$(stty -g); stty raw -echo; set -- ready; {self._mark}; "
        return raw * pty + waiting, script

    def shell_prelude(self) -> bytes:
        """A live shell's first input. Its `done` mark gives a run's number, its status and the shell's children.

        The functions keep `$?` for the next command, and `&& :` after their calls keeps that from tripping `set -e`.
        """
        return (
            f"unset HISTFILE MAILCHECK TMOUT; _os_mark() {{ {self._mark}; }};"
            ' _os_trap() { set -- "$1" "$?"; trap "$1" USR2; return "$2"; };'
            ' _os_done() { _os_trap ""; set -- "$1" "$?"; _os_s=; IFS= read -r _os_s <"/proc/$$/task/$$/children";'
            ' _os_s="done $1 $2 $_os_s"; _os_mark "$_os_s" >&6; _os_mark "$_os_s" >&7; return "$2"; }\n'
        ).encode() + shell_done(0)


def shell_run(command: str) -> bytes:
    """A command for a live shell. It is sourced, so that bash does not announce jobs as it would to a person.

    A shell ignores a SIGINT that comes while it waits for a child, so on SIGUSR2 it sends one to itself afterwards.
    Between commands that signal is ignored, since there it can crash bash.
    """
    end, words = os.urandom(8).hex(), quote(" " * text(command, "command").startswith("-") + command)
    return (
        """_os_trap 'trap "" USR2; kill -s INT "$$"' && :; command . /dev/stdin >&6 2>&7 6>&- 7>&-"""
        f" <<'{end}'; _os_trap '' && :\ncommand eval {words} </dev/null\n{end}\n"
    ).encode()


def shell_done(number: int) -> bytes:
    return b"_os_done %d && :\n" % number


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
