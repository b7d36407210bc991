"""Every Python example in the manual runs as a whole program, and every link leads somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r'^```python(?: title="(.*?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def examples():
    for page in PAGES:
        text = page.read_text()
        assert text.count("```python") == len(EXAMPLE.findall(text)), f"{page.name} has an example that is not found"
        for number, (title, code) in enumerate(EXAMPLE.findall(text), 1):
            yield pytest.param(title, code, id=f"{page.name}-{number}")


def python(*arguments, **options):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.mark.parametrize(("title", "code"), list(examples()))
def test_an_example_runs(title, code, tmp_path, redis_url):
    program = tmp_path / (title if title.endswith(".py") else "example.py")
    program.write_text(code)
    runner = ["-m", "py_compile"] if title == "needs a server" else []
    if title.startswith("test_"):
        runner = ["-m", "pytest", "-o", "asyncio_default_fixture_loop_scope=function"]  # or pytest-asyncio warns
    done = python(*runner, program, cwd=tmp_path, env={**os.environ, "REDIS_URL": redis_url})
    assert "Warning" not in done.stderr
    assert "Traceback" not in done.stderr


def test_the_demo_runs_in_both_flavours():
    lines = python(ROOT / "examples/demo.py").stdout.splitlines()
    story = [f"   {n} squared is {n * n}" for n in (1, 2, 3)]
    story += ["   Caught SandboxFileNotFoundException: status 404, code FILE_NOT_FOUND"]
    assert (lines[1:5], lines[6:]) == (story, story)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}, f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w.-]+)\)", PAGES[0].read_text()))
    assert listed == {page.name for page in PAGES[2:]}
