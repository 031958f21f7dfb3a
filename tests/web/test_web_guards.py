"""What the server refuses, and what it does not keep."""

import io
import tempfile
import zipfile

import pytest

from pyrules.evaluate import evaluator
from pyrules.web import library, limits

CASE = {"case": {"depth_to_bedrock": "1 ft"}}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8151"}, 200),
        ({"Host": "[::1]:8151"}, 200),
        ({"Host": "Office-PC:8151", "Origin": "http://office-pc:8151"}, 200),
        ({"Host": "other.example"}, 403),
        ({"Host": "localhost.other.example"}, 403),
        ({"Host": "localhost:8151", "Origin": "http://other.example"}, 403),
        ({"Host": "localhost:8151", "Origin": "http://localhost:9000"}, 403),
        ({"Host": "localhost:8151", "Origin": "null"}, 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(client, headers, status):
    assert client.post("/api/check", json=CASE, headers=headers).status_code == status
    assert client.get("/api/health", headers=headers).status_code == status


def test_the_page_may_load_nothing_from_elsewhere(client):
    with client.get("/") as response:
        policy = response.headers["Content-Security-Policy"]
    assert {word for rule in policy.split(";") for word in rule.split()[1:]} == {"'none'", "'self'"}
    assert policy.startswith("default-src 'none'")


def test_no_path_or_program_is_accepted(client, tmp_path):
    path = tmp_path / "case.yaml"
    path.write_text("name: on disk\n")
    for body in (
        {"case": str(path)},
        {"case": [str(path)]},
        {**CASE, "amend": str(path)},
        {**CASE, "query": "a."},
    ):
        response = client.post("/api/check", json=body)
        assert response.status_code == 400
        assert "on disk" not in response.text
    assert (
        client.get("/page/example", query_string={"name": path.with_suffix("")}).status_code == 400
    )


def test_an_upload_is_gone_at_once_and_its_name_is_only_a_label(upload, tmp_path, monkeypatch):
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    good = upload("/api/check", {"../../a.csv": "Field,Slope\nA,2\n"})
    bad = upload("/api/check", {"../../a.csv": "nothing,known\n1,2\n"})
    assert good.json["results"][0]["source"]["file"] == "../../a.csv"
    assert bad.json["problems"][0]["file"] == "../../a.csv"
    assert list(tmp_path.rglob("*")) == [folder]


def test_a_file_sent_twice_does_not_count_double(upload, farm):
    once = upload("/api/check", farm).json
    twice = upload("/api/check", {**farm, "copy.csv": farm["log.csv"]}).json
    assert twice["results"] == once["results"]
    assert "copy.csv: sent twice, and read once." in twice["notices"]


def test_what_is_over_a_limit_gets_a_413_that_names_it(client, upload):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(limits.LARGEST_UNPACKED + 1))
    refusals = [
        ("5 MB", upload("/api/check", {"a.csv": bytes(limits.LARGEST_UPLOAD + 1)})),
        ("5 MB", client.post("/api/check", json={"case": {"name": "a" * limits.LARGEST_UPLOAD}})),
        ("50 MB", upload("/api/check", {"a.xlsx": packed.getvalue()})),
        ("100 files", upload("/api/check", {f"{n}.yaml": f"slope: {n}" for n in range(101)})),
        ("1,000 cases", client.post("/api/check", json={"case": [{}] * 1_001})),
        ("1,000", client.post("/api/check", json={"case": {"applications": [{}] * 1_001}})),
        ("20,000", upload("/page/farm/results", {"a.csv": "Slope\n" + "1\n" * 20_001})),
        ("100,000 lines", upload("/page/farm/results", {"a.csv": "Slope\n" + "1\n" * 1_000_000})),
    ]
    for limit, response in refusals:
        assert response.status_code == 413
        assert limit in response.json["problems"][0]["text"]


def test_cached_answers_are_bounded_across_readings(monkeypatch):
    monkeypatch.setattr(evaluator, "MOST_REMEMBERED", 3)
    shelf = library.Library()
    for value in ("both", "deeper"):
        rules = shelf.under({"band_edge": value})
        for depth in (1, 2, 3, 4, 6):
            rules.check({"depth_to_bedrock": f"{depth} ft"})
    assert len(rules._evaluator("field").memory) == 3


def test_options_in_the_wrong_part_are_refused_not_ignored(client):
    data = {"file": (io.BytesIO(b"slope: 2"), "a.yaml"), "readings": '{"week": "calendar"}'}
    assert client.post("/api/check", data=data).status_code == 400
