"""`pyrules graph`, and the pictures that it shares with `explain`."""

import json
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import networkx
import pytest
from click.testing import CliRunner

import pyrules
from pyrules.cli import main
from pyrules.render.drawing.svg import BOX_WIDTH, Box, Link, Look, Stroke, draw

ROOT = Path(__file__).resolve().parent.parent
BAND = "NR 151.075(10)"


def run(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_each_kind_of_edge():
    graph = pyrules.Rules().graph(BAND)
    assert graph.has_edge(f"{BAND}(b)3.", f"{BAND}(b)3.a.", "requires")
    assert graph.has_edge(f"{BAND}(c)", f"{BAND}(b)2.", "exempts")
    assert graph.has_edge(f"{BAND}(d)", "NR 151.02", "cites")
    assert "treated" in graph[f"{BAND}(a)2.c."][f"{BAND}(b)3.c."]["shares_fact"]["facts"]
    assert not graph.nodes["NR 151.02"]["inside"]
    assert "rate" in graph.graph["common_facts"]


def test_the_formats_hold_the_same_edges():
    count = len(json.loads(run("graph", "--format=json"))["edges"])
    assert networkx.parse_graphml(run("graph", "--format=graphml")).number_of_edges() == count
    assert run("graph", "--format=dot").count(" -> ") == count
    assert run("graph", "--format=mermaid").count('|"') == count
    assert f"Edges: {count}." in run("graph")


def test_an_unknown_citation_exits_2():
    assert CliRunner().invoke(main, ["graph", "NR 151.075(99)"]).exit_code == 2


@pytest.mark.parametrize(
    "arguments",
    [
        ("graph",),
        ("graph", "NR 151.075"),
        ("graph", "NR 151.075(9)"),
        ("explain", str(ROOT / "examples" / "kolberg.yaml")),
    ],
)
def test_boxes_do_not_overlap(arguments):
    picture = ElementTree.fromstring(run(*arguments, "--format=svg"))
    boxes = [
        [float(box.get(key)) for key in ("x", "y", "height")]
        for box in picture.iterfind(f".//{{*}}rect[@width='{BOX_WIDTH}']")
    ]
    assert boxes
    for (x, y, height), (other_x, other_y, _) in combinations(sorted(boxes), 2):
        assert x != other_x or y + height <= other_y


def test_a_cycle_with_markup_in_its_text():
    look, stroke = Look("box", "white"), Stroke("link", "#000000")
    boxes = {name: Box("<b> & \x00", '"</text>', look) for name in "abc"}
    links = [Link(*pair, stroke) for pair in ("ab", "bc", "ca")]
    assert '"</text>' in "".join(ElementTree.fromstring(draw("<", boxes, links)).itertext())


def test_a_picture_is_written_to_a_file_without_internal_names(tmp_path):
    assert "Wrote" in run("graph", BAND, "-o", str(tmp_path / "band.svg"))
    picture = (tmp_path / "band.svg").read_text(encoding="utf-8")
    assert ">contains<" in picture
    assert "a2809_rate" in picture
    assert "a2809_at_once" not in picture
