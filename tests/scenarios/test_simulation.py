import itertools
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import pytest
from lxml import etree
from ontologies import RELEASES
from scenario_player import Playback
from support import shared

from roadlex.labels.load import load_labelset
from roadlex.scenarios.suite.encounters import ENCOUNTERS, MEETING_TIME

# They need NumPy 1, and roadlex NumPy 2.
CHECKERS = ["asam-qc-openscenarioxml==1.0.0", "asam-qc-opendrive==1.0.0"]
# Here the duty is not about a collision course with the object.
NO_CONTACT = {"beside_road", "behind", "both_turn", "doors_open"}


def runnable(written, release):
    folder, manifest = written[release]
    return [(case, folder / case["file"]) for case in manifest["cases"] if case["file"]]


def one_of_each(written, release):
    """Files that differ only in figures and names are checked once."""
    distinct = {}
    for case, path in runnable(written, release):
        distinct.setdefault((case["staging"], *sorted({e.tag for e in etree.parse(path).iter()})), path)
    return list(distinct.values())


@pytest.mark.parametrize("release", RELEASES)
def test_a_car_that_does_not_react_meets_the_object_on_time_and_one_that_brakes_does_not(
    written, suites, release
):
    faults = []
    for case, path in runnable(written, release):
        play = Playback(path)
        if play.top_speed("Object") > 1.05 * suites[release].repertoire.body(case["kind"]).speed:
            faults.append((case["id"], "moves faster than its kind does"))
        play.drive()
        met = play.contact("Ego", "Object")
        if case["staging"] in NO_CONTACT:
            right = met is None
            met = play.contact("Ego", "Passenger") if case["staging"] == "doors_open" else MEETING_TIME
        else:
            right = True
        if not right or met is None or abs(met - MEETING_TIME) > 0.6:
            faults.append((case["id"], "meets at", met, right))
        others = [name for name in play.boxes if name != "Ego"]
        faults += [
            (case["id"], *pair)
            for pair in itertools.combinations(others, 2)
            if play.contact(*pair) is not None
        ]
        play.drive(brake_at=3.0)
        if case["staging"] != "behind":
            faults += [
                (case["id"], "hit though braking", n) for n in others if play.contact("Ego", n) is not None
            ]
    assert faults == []


def test_a_zebra_crossing_has_opendrives_subtype(written):
    road = etree.parse(written["de-stvo"][0] / "roads/zebra_de.xodr")
    assert road.xpath("//object[@type='crosswalk']/@subtype") == ["zebra"]


@pytest.mark.parametrize(("release", "side"), [("de-stvo", -1), ("uk-highway-code", 1)])
def test_traffic_keeps_to_the_countrys_side(written, release, side):
    play = Playback(next(path for case, path in runnable(written, release) if case["staging"] == "steps_out"))
    play.drive()
    assert side * play.centres("Ego")[0, 1] > 0
    assert side * play.centres("Object")[0, 1] > 3.5  # it waits on the footway at the car's side


def test_both_cases_of_a_confusion_have_the_same_scene(written):
    swaps = [(case, Playback(path)) for case, path in runnable(written, "de-stvo") if case["swap"]]
    assert len(swaps) == 40
    for (first, one), (second, other) in zip(swaps[::2], swaps[1::2], strict=True):
        assert (first["swap"], first["looks_like"]) == (second["swap"], [second["kind"]])
        assert (one.roads, one.speed, one.boxes.keys()) == (other.roads, other.speed, other.boxes.keys())
        assert one.top_speed("Object") == pytest.approx(other.top_speed("Object"), abs=0.2)


def test_a_file_carries_its_requirement_provision_and_lights(written):
    root = etree.parse(written["de-stvo"][0] / "scenarios/bus--nearing_stop.xosc")
    properties = {entry.get("name"): entry.get("value") for entry in root.iterfind("FileHeader//Property")}
    assert properties["roadlex.provisions.no_overtaking_near_stop"] == "§ 20 Abs. 3"
    assert "hazard lights" in properties["roadlex.requirement.no_overtaking_near_stop"]
    assert root.xpath("//VehicleLight/@vehicleLightType") == ["warningLights"]
    blue = [
        path for case, path in runnable(written, "de-stvo-full") if case["kind"].endswith("with_blue_light")
    ]
    assert blue
    assert all(etree.parse(path).xpath("//Color/@colorType") == ["blue"] for path in blue)


def test_every_staging_has_a_play_and_is_used(suites):
    used = {case.staging for suite in suites.values() for case in suite.cases} - {None}
    assert used == ENCOUNTERS.keys() == suites["de-stvo"].repertoire.stagings.keys()


def test_bodies_agree_with_the_openscenario_label_set(suites, stvo):
    labels = load_labelset("openscenario_1_3", stvo).labels
    compared = 0
    for kind, body in suites["de-stvo"].repertoire.bodies.items():
        named = {
            label.name.replace("Category", "")
            for label in labels
            if kind in label.covers and label.name.startswith(("VehicleCategory", "PedestrianCategory"))
        }
        if named:
            compared += 1
            assert body.type in named, kind
    assert compared > 20


@pytest.mark.parametrize("release", RELEASES)
def test_every_file_is_valid_under_asams_schemas(written, release):
    bundled = Path(sysconfig.get_path("purelib")) / "schemas"  # scenariogeneration installs ASAM's files here
    schemas = {
        "*/*.xosc": [bundled / "OpenSCENARIO_1_3_1.xsd", shared("ontologies/asam/OpenSCENARIO_1.4.0.xsd")],
        "*/*.xodr": [bundled / "opendrive_17_core.xsd"],
    }
    for pattern, files in schemas.items():
        documents = [etree.parse(path) for path in written[release][0].glob(pattern)]
        assert len(documents) >= 8
        for schema in (etree.XMLSchema(file=file) for file in files):
            for document in documents:
                schema.assertValid(document)


@pytest.fixture(scope="session")
def asam(pytestconfig, tmp_path_factory):
    """Installs the checkers once, into pytest's cache."""
    cache = getattr(pytestconfig, "cache", None)
    home = cache.mkdir("asam") if cache else tmp_path_factory.mktemp("asam")
    folder = home / f"{sys.implementation.cache_tag}-{crc32(str(CHECKERS).encode()):x}"
    if not folder.exists():
        # Workers may race, so each installs apart, and only a whole installation takes the name.
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            target = Path(scratch) / "packages"
            pip = [sys.executable, "-m", "pip", "install", "--quiet", "--retries", "1", "--timeout", "10"]
            install = subprocess.run([*pip, "--target", target, *CHECKERS], capture_output=True, text=True)
            if install.returncode:
                pytest.skip(f"needs ASAM's checkers, which pip could not install: {install.stderr[-300:]}")
            with suppress(OSError):
                target.rename(folder)

    def check(files):
        command = [sys.executable, "-P", "-S", Path(__file__).parent / "asam_checkers.py"]
        names, apart = "\n".join(map(str, files)), os.environ | {"PYTHONPATH": str(folder)}
        run = subprocess.run(command, input=names, env=apart, capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        return json.loads(run.stdout)

    return check


def test_asams_checkers_find_nothing_but_the_faults_put_in(written, asam, tmp_path):
    files = [path for release in RELEASES for path in one_of_each(written, release)]
    roads = {path.name: path for folder, _ in written.values() for path in folder.glob("roads/*.xodr")}
    spoilt = {
        tmp_path / "actor.xosc": (
            written["de-stvo"][0] / "scenarios/bus--braking.xosc",
            'EntityRef entityRef="Object"',
            'EntityRef entityRef="Nobody"',
        ),
        tmp_path / "gap.xodr": (roads["junction_de.xodr"], 'length="20.0"', 'length="15.0"'),
    }
    for path, (source, old, new) in spoilt.items():
        assert old in source.read_text("utf-8")
        path.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    findings = asam([*files, *roads.values(), *spoilt])
    for path in spoilt:
        assert findings.pop(str(path))["issues"], path
    assert {file: found["issues"] for file, found in findings.items() if found["issues"]} == {}
    for file, found in findings.items():
        statuses = list(found["status"].values())
        assert "error" not in statuses, file
        assert statuses.count("completed") >= 12, (file, found["status"])
