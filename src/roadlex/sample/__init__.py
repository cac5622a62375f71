"""Writes synthetic data to try roadlex on: one drive in several formats, and the files that ship with it."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, PngImagePlugin

from roadlex.core.files import write_files
from roadlex.core.shipped import ONTOLOGY
from roadlex.core.yamlfile import read_yaml
from roadlex.errors import InputError
from roadlex.sample.drive import DriveFrame, DrivePlan, predicted_drive, true_drive

_SAMPLE = ONTOLOGY / "sample"


def write_sample(folder: str | Path) -> list[Path]:
    """Writes the same files every time. One that is already there with other content stops it."""
    contents = {
        Path(folder, name): content.encode() if isinstance(content, str) else content
        for name, content in _files()
    }
    for path, content in contents.items():
        if path.exists() and not (path.is_file() and path.read_bytes() == content):
            raise InputError(f"{path}: is not the sample's, and would be overwritten. Choose a new folder.")
    write_files(contents)
    return list(contents)


def _files() -> Iterator[tuple[str | Path, str | bytes]]:
    for path in sorted((_SAMPLE / "files").rglob("*.*")):
        yield path.relative_to(_SAMPLE / "files"), path.read_bytes()
    plan = read_yaml(_SAMPLE / "drive.yaml", DrivePlan)
    random = Random(plan.seed)
    truth = true_drive(plan, random)
    drives = {name: predicted_drive(truth, model, plan, random) for name, model in plan.models.items()}
    drives["truth"] = truth
    yield "labels.yaml", _names(list(plan.objects), plan)
    yield "masks/labels.yaml", _names([*plan.scenery, *plan.objects], plan)
    for name, frames in drives.items():
        yield f"{name}.json", _coco(frames, plan)
    for name in ("truth", "model_a"):
        yield f"3d/{name}.json", _nuscenes(drives[name], plan)
        for frame in drives[name][plan.frames_per_clip - 1 :: plan.frames_per_clip]:  # the last of each clip
            yield f"masks/{name}/{frame.name}.png", _mask(frame, plan)
    for frame in drives["model_a"]:
        yield f"rows/{frame.name}.txt", _rows(frame, plan)


def _names(labels: list[str], plan: DrivePlan) -> str:
    return f"# {plan.notice}\nnames:\n" + "".join(f"  {n}: {label}\n" for n, label in enumerate(labels))


def _coco(frames: list[DriveFrame], plan: DrivePlan) -> str:
    ids = {label: number for number, label in enumerate(plan.objects)}
    size = dict(zip(("width", "height"), plan.camera.pixels, strict=True))
    images, boxes = [], list[dict[str, object]]()
    for image, frame in enumerate(frames, start=1):
        about = {"file_name": f"{frame.name}.jpg", "video_id": frame.clip, "weather": frame.weather}
        images.append({"id": image, **about, **size})
        for seen in frame.sightings:
            left, top, right, bottom = seen.corners(plan.camera)
            bbox = [left, top, round(right - left, 1), round(bottom - top, 1)]
            box = {"id": len(boxes) + 1, "image_id": image, "category_id": ids[seen.label], "bbox": bbox}
            boxes.append(box | ({"track_id": seen.track} if seen.score is None else {"score": seen.score}))
    categories = [{"id": number, "name": label} for label, number in ids.items()]
    info = {"description": plan.notice}
    return json.dumps({"info": info, "categories": categories, "images": images, "annotations": boxes})


def _nuscenes(frames: list[DriveFrame], plan: DrivePlan) -> str:
    """The ego vehicle is at the origin, with x ahead and y to the left."""
    results: dict[str, list[dict[str, object]]] = {frame.name: [] for frame in frames}
    for frame in frames:
        for seen in frame.sightings:
            centre = [round(seen.ahead, 2), round(-seen.aside, 2), seen.shape.above + seen.shape.size[1] / 2]
            box: dict[str, object] = {"detection_name": seen.label, "translation": centre}
            box |= {"tracking_id": seen.track} if seen.score is None else {"detection_score": seen.score}
            results[frame.name].append(box)
    ego = dict.fromkeys(results, (0, 0, 0))
    return json.dumps({"meta": {"description": plan.notice}, "ego_translation": ego, "results": results})


def _mask(frame: DriveFrame, plan: DrivePlan) -> bytes:
    colours = {label: part.colour for parts in (plan.scenery, plan.objects) for label, part in parts.items()}
    ids = {label: number for number, label in enumerate(colours)}
    image = Image.new("P", plan.camera.pixels)
    image.putpalette([channel for colour in colours.values() for channel in colour])
    draw = ImageDraw.Draw(image)
    for label, part in plan.scenery.items():
        draw.polygon([(x * image.width, y * image.height) for x, y in part.corners], fill=ids[label])
    for seen in sorted(frame.sightings, key=lambda seen: seen.ahead, reverse=True):
        if seen.score is None or seen.score >= plan.mask_score:
            draw.rectangle(seen.corners(plan.camera), fill=ids[seen.label])
    text, file = PngImagePlugin.PngInfo(), io.BytesIO()
    text.add_text("Description", plan.notice)
    image.save(file, "PNG", pnginfo=text)
    return file.getvalue()


def _rows(frame: DriveFrame, plan: DrivePlan) -> str:
    labels = list(plan.objects)
    rows = [(labels.index(seen.label), seen.score, *seen.corners(plan.camera)) for seen in frame.sightings]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)
