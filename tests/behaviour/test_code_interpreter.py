"""On a real server these need OPEN_SANDBOX_TEST_CODE_IMAGE: an image with Jupyter and a Python kernel."""

import base64
import os

import pytest

from opensandbox.code_interpreter import CodeInterpreter, CodeInterpreterSync, SupportedLanguage
from opensandbox.exceptions import InvalidArgumentException, SandboxApiException
from opensandbox.models.execd import ExecutionHandlers

from ..support.aio import eventually, together

RICH = """
class Rich:
    def __repr__(self): return "plain"
    def _repr_html_(self): return "<b>é</b>"
    def _repr_markdown_(self): return "**m**"
    def _repr_svg_(self): return "<svg/>"
    def _repr_png_(self): return b"\\x89PNG\\r\\n\\x1a\\n"
    def _repr_jpeg_(self): return b"\\xff\\xd8\\xff"
    def _repr_latex_(self): return "$x$"
    def _repr_json_(self): return {"rows": [1, 2]}
    def _repr_mimebundle_(self, include=None, exclude=None): return {"application/x-own+json": {"a": None}}
Rich()
"""


@pytest.fixture(scope="module")
def shared_options(pytestconfig):
    if not pytestconfig.getoption("live"):
        return {}
    image = os.environ.get("OPEN_SANDBOX_TEST_CODE_IMAGE") or pytest.skip("OPEN_SANDBOX_TEST_CODE_IMAGE is not set")
    options = {"image": image, "entrypoint": ["/opt/code-interpreter/code-interpreter.sh"], "ready_timeout": 90}
    if pytestconfig.getoption("record"):  # keeps the wait for Jupyter out of the cassettes
        options["health_check"] = lambda sandbox: CodeInterpreterSync(sandbox).is_healthy()
    return options


@pytest.fixture
async def codes(shared):
    return (await CodeInterpreter.create(shared, ready_timeout=90)).codes


@pytest.mark.recorded
async def test_state_lasts_between_runs(codes):
    first = await codes.run("x = 20")
    second = await codes.run("import sys; print(x); print('careful', file=sys.stderr); x + 22")
    assert (first.text, first.error, second.text, second.error_text) == ("", None, "20\n42", "careful")
    assert (second.result[0].text, second.exit_code) == ("42", None)
    assert second.execution_count


@pytest.mark.recorded
async def test_output_in_fragments_is_joined_as_it_was_printed(codes):
    code = "import time\nfor part in 'a', 'b', '\\n\\n', 'c': print(part, end='', flush=True); time.sleep(0.02)"
    assert (await codes.run(code)).text == "ab\n\nc"


async def test_no_output_is_lost_or_given_to_the_next_run(codes):
    for number in range(10):
        assert (await codes.run(f"print({number}); 'r{number}'")).text == f"{number}\n'r{number}'"


@pytest.mark.recorded
async def test_every_mime_form_of_a_result_is_kept(codes):
    shown = []
    (result,) = (await codes.run(RICH, handlers=ExecutionHandlers(on_result=shown.append))).result
    assert (result.text, shown) == ("plain", [result])
    forms = dict(result.extra_properties)
    assert base64.b64decode(forms.pop("image/png")) == b"\x89PNG\r\n\x1a\n"
    assert base64.b64decode(forms.pop("image/jpeg")) == b"\xff\xd8\xff"
    assert forms == {
        "text/html": "<b>é</b>",
        "text/markdown": "**m**",
        "image/svg+xml": "<svg/>",
        "text/latex": "$x$",
        "application/json": {"rows": [1, 2]},
        "application/x-own+json": {"a": None},
    }


@pytest.mark.recorded
async def test_an_exception_is_a_result(codes):
    result = await codes.run("print('before'); raise KeyError(7)")
    assert (result.text, result.error.name, result.error.value) == ("before", "KeyError", "7")
    assert "KeyError" in "".join(result.error.traceback)
    assert (await codes.run("'on'")).text == "'on'"


async def test_runs_right_after_failures_are_not_aborted(codes):
    for number in range(10):
        assert (await codes.run(f"raise KeyError({number})")).error.value == str(number)


@pytest.mark.recorded
async def test_contexts_are_separate_and_can_be_found_and_deleted(codes):
    context = await codes.create_context(SupportedLanguage.PYTHON)
    await codes.run("own = 1", context=context)
    assert (await codes.run("own")).error.name == "NameError"
    assert (await codes.run("own", context=await codes.get_context(context.id))).text == "1"
    assert context in await codes.list_contexts("python")
    with pytest.raises(InvalidArgumentException, match="language"):
        await codes.run("own", language="bash", context=context)
    await codes.delete_context(context.id)
    with pytest.raises(SandboxApiException) as refusal:
        await codes.get_context(context.id)
    assert refusal.value.kind == "not_found"


@pytest.mark.embedded
async def test_bash(codes):
    context = await codes.create_context("bash")
    await codes.run("export A=kept", context=context)
    assert (await codes.run("echo $A", context=context)).text == "kept"
    await codes.delete_contexts("bash")
    assert await codes.list_contexts("bash") == []


async def test_an_interrupt_keeps_the_state(codes):
    ids = []

    async def interrupt(_):
        await codes.interrupt(ids[0])

    handlers = ExecutionHandlers(on_init=lambda init: ids.append(init.id), on_stdout=interrupt)
    result = await codes.run(
        "import time; kept = 1; print('up\\n', end='', flush=True); time.sleep(60)", handlers=handlers
    )
    assert result.error.name == "KeyboardInterrupt"
    assert (await codes.run("kept")).text == "1"


async def test_a_second_run_in_a_busy_context_leaves_the_first_alone(codes, shared, unique):
    async def second():
        await eventually(lambda: shared.files.exists(f"/tmp/{unique}"))
        try:
            return (await codes.run("'waited'")).text
        except SandboxApiException as e:
            return e.message

    code = f"import time; open('/tmp/{unique}', 'w').close(); time.sleep(1); 'whole'"
    first, other = await together(lambda: codes.run(code), second)
    assert (first.error, first.text) == (None, "'whole'")
    assert other == "'waited'" or "busy" in other


async def test_the_interpreter_shares_its_sandbox_and_leaves_it_running(shared, unique):
    async with await CodeInterpreter.create(shared, ready_timeout=90) as interpreter:
        await interpreter.files.write_file(f"/tmp/{unique}", "text")
        assert (await interpreter.codes.run(f"open('/tmp/{unique}').read()")).text == "'text'"
        assert (interpreter.id, await interpreter.is_healthy(), await interpreter.ping()) == (shared.id, True, True)
    assert await shared.is_healthy()
