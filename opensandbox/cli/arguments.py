"""The command line."""

import argparse
import os
import re
from typing import NoReturn

from opensandbox.constants import VERSION

from .console import escaped

COMMANDS = {
    "run": (".processes:run", "IMAGE [--] [COMMAND...]", "run a command, or a shell, in a throwaway sandbox"),
    "create": (".sandboxes:create", "IMAGE [--] [ENTRYPOINT...]", "make a sandbox that stays, and print its id"),
    "exec": (".processes:execute", "ID [--] COMMAND...", "run a command in a sandbox"),
    "shell": (".processes:execute", "ID", "open a shell in a sandbox"),
    "cp": (".copying:copy", "SOURCE... TARGET", "copy files and folders to or from ID:PATH"),
    "ls": (".sandboxes:ls", "", "list sandboxes"),
    "logs": (".sandboxes:logs", "ID", "print what a sandbox's entrypoint and execd have logged"),
    "kill": (".sandboxes:kill", "ID...", "end sandboxes for good"),
    "serve": ("", "", "run the embedded runtime as a server"),
    "explain": (".explain:explain", "[CODE]", "say what an error code means, and what to do"),
    "doctor": (".doctor:doctor", "[IMAGE]", "check the address, the key, the server, execd and the embedded runtime"),
}
"""Each command's function, operands and summary."""
RUNNERS = ("run", "exec", "shell")

_ALIASES = {"ps": "ls", "list": "ls", "rm": "kill"}
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {escaped(message)}. See `{self.prog} --help`.\n")


def parse(argv: list[str]) -> argparse.Namespace:
    """Options may stand before the command's name, after it, and after the image or id."""
    listing = "\n".join(f"  {name:9}{summary}" for name, (_, _, summary) in COMMANDS.items())
    top = _parser("opensandbox", "COMMAND ...", f"commands:\n{listing}\n\nAn ID may be cut short to its first letters.")
    top.add_argument("--version", action="version", version=f"opensandbox {VERSION}")
    top.add_argument("words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    args = top.parse_args(argv)
    if not args.words or args.words[0] == "help":
        return parse([*args.words[1:2], "--help"])
    args.name = name = _ALIASES.get(args.words[0], args.words[0])
    if name not in COMMANDS:
        top.error(f"{name!r} is not one of {', '.join(COMMANDS)}")
    del args.words[0]
    if name == "serve":
        return args
    _, operands, summary = COMMANDS[name]
    parser = _parser(f"opensandbox {name}", operands, f"{summary[0].upper()}{summary[1:]}.")
    _add_options(parser, name)
    if name not in ("run", "create", "exec", "shell"):
        return parser.parse_intermixed_args(args.words, args)
    parser.add_argument("words", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    words = parser.parse_args(args.words, args).words
    if not words or words[0] == "--":
        parser.error(f"the {operands.split()[0]} is missing")
    args.target = words[0]
    words = parser.parse_args(words[1:], args).words
    args.words = words[1:] if words[:1] == ["--"] else words
    if name == "exec" and not args.words:
        parser.error("the COMMAND is missing; `opensandbox shell` opens a shell")
    return args


def _parser(program: str, operands: str, description: str) -> _Parser:
    usage, layout = f"{program} [OPTION...] {operands}", argparse.RawDescriptionHelpFormatter
    parser = _Parser(program, usage, description, formatter_class=layout, allow_abbrev=False)
    add = parser.add_argument_group("connection").add_argument
    add("--domain", help="host:port, a URL, or 'local' (default: OPEN_SANDBOX_DOMAIN, or localhost:8080)")
    add("--api-key", metavar="KEY", help="the server's key (default: OPEN_SANDBOX_API_KEY)")
    proxy = os.environ.get("OPEN_SANDBOX_USE_SERVER_PROXY", "").lower() in ("1", "true", "yes")
    add("--proxy", action="store_true", default=proxy, help="reach sandboxes through the server")
    add("--debug", action="store_true", help="log requests, and show the traceback of an error")
    return parser


def _add_options(parser: _Parser, name: str) -> None:
    add = parser.add_argument
    if name in (*RUNNERS, "create"):
        about = "set a variable; NAME alone passes on this shell's value"
        add("-e", "--env", action="append", default=[], type=_variable, metavar="NAME=VALUE", help=about)
    if name in ("run", "create", "ls"):
        about = "only those with this metadata" if name == "ls" else "set metadata"
        add("-l", "--label", action="append", default=[], type=_pair, metavar="KEY=VALUE", help=about)
    if name in ("run", "create"):
        add("--cpu", "--cpus", metavar="N", help="such as 2 or 0.5 (default: 1)")
        add("-m", "--memory", type=_memory, metavar="SIZE", help="such as 512Mi (default: 2Gi)")
    if name in RUNNERS:
        add("-w", "--cwd", "--workdir", metavar="DIR", help="start in this directory")
        add("--timeout", type=_duration, metavar="TIME", help="kill the command after 30s, 5m, 1h30m, ...")
        add("-t", "--tty", action="store_true", default=None, help="give it a terminal (default: if used at one)")
        add("-T", "--no-tty", action="store_false", dest="tty", default=None, help="give it pipes")
        add("-n", "--no-stdin", action="store_true", help="give it no input, and leave stdin unread")
        add("-i", "--interactive", *["--rm"] * (name == "run"), action="store_true", help=argparse.SUPPRESS)
    match name:
        case "create":
            about = "its lifetime, such as 90s, 2h or none (default: 10m)"
            add("--timeout", type=_duration, default=600, metavar="TIME", help=about)
        case "cp":
            add("sources", nargs="+", metavar="SOURCE", help="a file or folder; DIR/. means what it holds")
            add("target", metavar="TARGET", help="the copy's path, or a folder to copy into")
            add("--exclude", action="append", default=[], metavar="GLOB", help="leave out what matches, such as .git")
            add("--max-bytes", type=int, metavar="N", help="the most that a download may hold (default: 4 GiB)")
            add("--max-entries", type=int, metavar="N", help="the same in files and folders (default: 500000)")
            add("-q", "--quiet", action="store_true", help="show no progress bar")
            add("-r", "-R", "-a", action="store_true", help=argparse.SUPPRESS)
        case "ls":
            add("--state", action="append", type=str.capitalize, help="only those in this state, such as running")
            add("-a", "--all", action="store_true", help=argparse.SUPPRESS)
            form = parser.add_mutually_exclusive_group().add_argument
            form("-q", "--quiet", action="store_true", help="print only the ids")
            form("--json", action="store_true", help="print all fields, as a JSON array")
        case "logs":
            add("target", metavar="ID", help=argparse.SUPPRESS)
            add("--events", action="store_true", help="print the runtime's events instead")
        case "kill":
            add("targets", nargs="+", metavar="ID", help=argparse.SUPPRESS)
            add("-f", "--force", action="store_true", help="take a sandbox that does not exist as killed")
        case "explain":
            add("code", nargs="?", metavar="CODE", help="a code, its last part, a kind or a status (default: list all)")
        case "doctor":
            add("image", nargs="?", metavar="IMAGE", help="also try a throwaway sandbox of this image")


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not name or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} must be written NAME=VALUE")
    return name, value


def _variable(text: str) -> tuple[str, str]:
    if "=" not in text and text not in os.environ:
        raise argparse.ArgumentTypeError(f"{text!r} is not set here, so write NAME=VALUE")
    return _pair(text) if "=" in text else (text, os.environ[text])


def _duration(text: str) -> float | None:
    if text.lower() == "none":
        return None
    if re.fullmatch(r"(\d*\.?\d+[smhd])+", spelt := re.sub(r"(?<=\d)\Z", "s", text.lower())):
        total = sum(float(number) * _SECONDS[unit] for number, unit in re.findall(r"([\d.]+)(\w)", spelt))
        if 0 < total <= 1e9:
            return total
    raise argparse.ArgumentTypeError(f"{text!r} is not a time such as 90, 90s, 5m, 1h30m or none")


def _memory(text: str) -> str:
    """Docker's 512m would be half a byte to Kubernetes, and a server ignores a limit that it cannot read."""
    if not (size := re.fullmatch(r"(\d*\.?\d+) ?([KMGT])I?B?", text.upper())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 512Mi or 2g")
    number, unit = size.groups()
    return f"{number}{unit}i" if number.isdigit() else f"{round(float(number) * 1024 ** 'KMGT'.index(unit))}Ki"
