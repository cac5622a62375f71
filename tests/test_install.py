"""roadlex installed outside the checkout does the main job. It borrows this environment's libraries."""

import os
import shutil
import subprocess
import sys

import pytest
from support import CHECKOUT, program

from roadlex.core.shipped import ONTOLOGY

PROJECT = ["LICENSE", "README.md", "pyproject.toml", ".gitignore", "ontology", "queries", "shapes", "src"]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", source)  # by way of the source archive
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = [program("git"), "-C", source, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["-c", "commit.gpgsign=false", "commit", "-m", "All"]):
        run(*git, *step)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_builds_queries_and_audits(package, tmp_path):
    source, site, work = tmp_path / "source", tmp_path / "site", tmp_path / "work"
    source.mkdir()
    for name in PROJECT:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, source / name)
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, package(source))
    shutil.rmtree(source)
    work.mkdir()
    place = {"cwd": work, "env": os.environ | {"PYTHONPATH": str(site)}}

    where = run(sys.executable, "-c", "from roadlex.core.shipped import ONTOLOGY; print(ONTOLOGY)", **place)
    assert where.startswith(str(site))
    roadlex = site / "bin" / "roadlex"
    run(roadlex, "build", **place)
    assert (work / "ontology/de-stvo.owl").read_bytes() == (ONTOLOGY / "de-stvo.owl").read_bytes()
    assert "tram" in run(roadlex, "query", "leaves", **place)
    assert "tram" in run(roadlex, "audit", "cityscapes", **place)
    run(roadlex, "report", "-o", "report.html", **place)
    assert "tram" in (work / "report.html").read_text("utf-8")
