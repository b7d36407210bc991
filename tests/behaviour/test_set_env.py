import json

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import InvalidArgumentException
from opensandbox.models.execd import RunCommandOpts

VALUES = ["plain", "", "a=b #c", " padded ", "$HOME ${x}", "it's", "'quoted'", '"$a\'s"', "1\n2\r", "\\n `id` é"]


def printing(name):
    return f"import json, os; print(json.dumps(os.environ.get('{name}')))"


@pytest.mark.parametrize("value", VALUES)
async def test_a_value_arrives_exactly(shared, config, unique, value):
    await shared.commands.set_env(unique, value)
    assert json.loads((await shared.commands.run(["python3", "-c", printing(unique)])).text) == value
    async with await Sandbox.connect(shared.id, connection_config=config) as other:
        assert json.loads((await other.commands.run(f'python3 -c "{printing(unique)}"')).text) == value


@pytest.mark.recorded
async def test_the_last_value_wins_and_a_commands_own_wins_over_that(shared, unique):
    for value in ["one", "it's $two", "$three", "four"]:
        await shared.commands.set_env(unique, value)
        assert (await shared.commands.run(f'echo "${unique}"')).text == value
        assert (await shared.commands.run(f'echo "${unique}"', opts=RunCommandOpts(envs={unique: "own"}))).text == "own"


@pytest.mark.parametrize(("key", "value"), [("", "x"), ("A B", "x"), ("1A", "x"), ("A", "\0"), ("A", 1)])
async def test_a_bad_name_or_value_is_refused(shared, key, value):
    with pytest.raises(InvalidArgumentException):
        await shared.commands.set_env(key, value)
