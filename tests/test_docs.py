"""Runs the examples of the README and of every page under docs/, each page in a folder of its own.

- A `sh` block runs line by line. Each line must exit with 0, or with the N of its `# exits N`.
- The `python` blocks of a page share one namespace.
- A block with `title="name"` is written to that file, and is not run.
- A `text` block right after a `sh` or `python` block quotes its output. `...` stands for any text.
- A `console` block is not run: it installs, or needs something that the tests do not have.

A page has what a fresh clone has, and no public data. Its inputs are its own blocks, or `roadlex sample`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from support import CHECKOUT, program

import roadlex
from roadlex.cli.main import COMMANDS

PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```\n(?=(\s*```text\n)?)', re.M | re.S)


def run_shell(code):
    output = ""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for line in filter(str.strip, code.replace("\\\n", "").splitlines()):
        expected = re.search(r"# exits (\d)", line)
        run = subprocess.run([program("bash"), "-c", line], env=environment, capture_output=True, text=True)
        # A pipe into `head` hides the first command's status, but not its complaint.
        assert run.returncode == (int(expected[1]) if expected else 0), f"{line}\n{run.stderr}"
        assert "Traceback" not in run.stderr and (expected or "error:" not in run.stderr), run.stderr
        output += run.stderr + run.stdout
    return output


def assert_quoted(quotation, output):
    flat = " ".join(output.split())
    for line in quotation.splitlines():
        for piece in line.split("..."):
            words = " ".join(piece.split())
            assert re.fullmatch(r"[- ]*", words) or words in flat, f"{words!r} is not in:\n{output[:6000]}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_run(page, tmp_path, monkeypatch, capsys):
    blocks = BLOCK.findall(page.read_text("utf-8"))
    folder = tmp_path / "page"
    for name in ("examples", "ontology", "queries"):
        shutil.copytree(CHECKOUT / name, folder / name)
    monkeypatch.chdir(folder)
    namespace, output, is_quoted = {"__name__": "example"}, "", False
    for language, title, code, quotation_follows in blocks:
        if language == "sh" and "hermit" in code:
            program("java")
        if title:
            (folder / title).parent.mkdir(parents=True, exist_ok=True)
            (folder / title).write_text(code, "utf-8")
        elif language == "sh":
            output = run_shell(code)
        elif language == "python":
            exec(compile(code, page.name, "exec"), namespace)
            output = capsys.readouterr().out
        elif is_quoted:
            assert_quoted(code, output)
        is_quoted = language in ("sh", "python") and not title and quotation_follows


def test_only_the_pages_for_maintainers_name_their_folder_of_public_data():
    naming = {page.name for page in PAGES if "../shared" in page.read_text("utf-8")}
    assert naming <= {"architecture.md", "benchmarks.md"}


@pytest.mark.parametrize("page", [*PAGES, CHECKOUT / "CHANGELOG.md"], ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], link


def test_the_readme_lists_every_page_and_command():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    assert [name for name in COMMANDS if f"`{name}`" not in readme] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_use_real_options(name, cli):
    text = cli(name, "--help").out
    examples = [
        shlex.split(line, comments=True) for line in re.findall(rf"^ +roadlex {name}\b.*", text, re.M)
    ]
    options = set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", text.partition("Options:")[2]))
    assert examples
    assert {word for words in examples for word in words if re.match("--?[a-z]", word)} <= options


def test_the_api_page_lists_what_the_examples_import_and_all_of_it_exists():
    rows = re.findall(
        r"^\| `(roadlex[\w.]*)` \| `([^`]+)`", (CHECKOUT / "docs/python.md").read_text("utf-8"), re.M
    )
    public = {(module, name) for module, names in rows for name in names.split(", ")}
    assert [entry for entry in public if not hasattr(import_module(entry[0]), entry[1])] == []
    text = "".join(page.read_text("utf-8") for page in PAGES)
    used = re.findall(r"^from (roadlex[\w.]*) import (.+)", text, re.M)
    assert {(module, name) for module, names in used for name in names.split(", ")} <= public


def test_the_api_page_shows_every_name_of_the_package_itself():
    page = (CHECKOUT / "docs/python.md").read_text("utf-8")
    assert [name for name in roadlex.__all__ if f"`roadlex.{name}" not in page] == []
