"""Opening and saving a farm."""

import io
import zipfile

import pytest

SHEET = "Field,Depth to bedrock\nNorth,1 ft\n"


@pytest.mark.parametrize("key", ["files: [{}]", "boundaries: {}"])
def test_an_uploaded_farm_file_names_nothing_on_the_server(upload, tmp_path, key):
    (tmp_path / "a.csv").write_text(SHEET)
    files = {"farm.yaml": f"farm: Ledge\n{key.format(tmp_path / 'a.csv')}\n"}
    for sent in (files, {"farm.zip": upload("/page/farm/save", files).data}):
        assert "was not sent" in upload("/api/check", sent).json["problems"][0]["text"]


def test_a_saved_zip_unpacks_inside_its_folder(upload):
    written = "farm: Ledge\nfiles: ../up/a.csv\nlayers: /b.kml\n"
    written += "columns: {a.csv: {text: depth_to_bedrock (in)}}\n"
    farm = upload("/page/farm/open", {"mine.yml": written}).json["farm"]
    assert (farm["files"], farm["layers"]) == (["up/a.csv"], [{"file": "b.kml"}])
    assert farm["columns"] == {"up/a.csv": {"text": "depth_to_bedrock (in)"}}
    saved = upload("/page/farm/save", {"farm.yaml": "farm: Ledge", "../up/a.csv": SHEET}).data
    assert zipfile.ZipFile(io.BytesIO(saved)).namelist() == ["farm.yaml", "up/a.csv"]


def test_what_is_no_farm_is_left_to_be_a_case_or_a_map(upload):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("wells.csv", "latitude,longitude,Owner\n44.5,-87.6,Ann\n")
    for files in ({"a.yaml": "slope: 2"}, {"wells.zip": packed.getvalue()}):
        assert upload("/page/farm/open", files).json["farm"] is None
    [layer] = upload("/page/farm/layers", files).json["layers"]
    assert (layer["features"], layer["attributes"]["Owner"]) == (1, ["Ann"])
    notices = upload("/api/check", {"a.csv": SHEET, **files}).json["notices"]
    assert notices == ["wells.zip: not read, since no farm file names it."]
