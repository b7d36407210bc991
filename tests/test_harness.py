"""examples/harness.py, run as a user runs it."""

import subprocess
import sys
from pathlib import Path

HARNESS = Path(__file__).parents[1] / "examples/harness.py"
TEST = """
import os, time, unittest

class Case(unittest.TestCase):
    def test(self):
        self.assertFalse(os.path.exists(".git"))
        open("mine", "x").close()  # this fails if two shares see one file system
        with open("/tmp/reports/answer", "w") as report:
            report.write("{number}")
        {ending}
"""


def test_the_harness_runs_eight_forks_and_brings_their_reports_out(tmp_path, image):
    repository, reports = tmp_path / "repository", tmp_path / "reports"
    (repository / ".git").mkdir(parents=True)
    endings = ["pass"] * 6 + ["self.fail('wrong answer')", "time.sleep(100)"]
    for number, ending in enumerate(endings):
        (repository / f"test_{number}.py").write_text(TEST.format(number=number, ending=ending))

    command = [sys.executable, HARNESS, repository, reports, "--image", image, "--timeout", "8"]
    done = subprocess.run(command, capture_output=True, text=True)

    verdicts = ["passed"] * 6 + ["failed", "timed out"]
    assert done.stdout.splitlines() == [f"fork-{n}: {word}: test_{n}.py" for n, word in enumerate(verdicts)], (
        done.stderr
    )
    assert done.returncode == 1
    assert [(reports / f"fork-{number}/answer").read_text() for number in range(8)] == list("01234567")
    assert "wrong answer" in (reports / "fork-6/unittest.log").read_text()
