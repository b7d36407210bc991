"""The shell scripts behind `commands.set_env`, which append to the file that execd reads before each command.

Every execd trims a bare value in that file and expands `$` in it. A newer one also takes 'single quotes' literally,
and an older one leaves the quotes in the value. What neither form can carry goes to a script that bash sources.
"""

import os
import re
from shlex import quote

from .arguments import text, variable_name

_PROBE = "OPENSANDBOX_ENV_QUOTING"


def scripts(key: str, value: str) -> list[str]:
    """The commands to run, in order."""
    variable_name(key, "key")
    if text(value, "value", blank=True) == value.strip() and not re.search(r"""^['"]|[$\r\n]""", value):
        return [_append(f"{key}={value}")]
    # The marker lets a later set_env, or a command's own `envs`, win over the script.
    marker = f"set-by-bash-{os.urandom(4).hex()}"
    export = f'[ "${key}" != {marker} ] || export {key}={quote(value)}'
    quoted = f"{key}='{value}'"
    script = f"""
        if [ "${_PROBE}" = yes ] && {"false" if "'" in value else "true"}; then {_append(quoted)}
        elif [ -n "$BASH_VERSION" ] && [ "${{BASH_ENV:-$EXECD_ENVS.sh}}" = "$EXECD_ENVS.sh" ]; then
            printf '%s\\n' {quote(export)} >> "$EXECD_ENVS.sh" &&
            printf '%s\\n' "BASH_ENV=$EXECD_ENVS.sh" {key}={marker} >> "$EXECD_ENVS"
        else echo 'This execd cannot store that value without bash. Pass it in envs instead.' >&2; exit 1; fi"""
    return [_append(f"{_PROBE}='yes'"), script]


def _append(line: str) -> str:
    path = '"${EXECD_ENVS:?is not set, so this execd keeps no variables}"'
    return f"""mkdir -p "$(dirname {path})" && printf '%s\\n' {quote(line)} >> "$EXECD_ENVS" """
