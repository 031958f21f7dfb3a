"""Draws boxes and links as an SVG picture, with a legend."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import pairwise

from pyrules.render.drawing.layout import COLUMN_GAP, ROW_GAP, Layout, Point, lay_out
from pyrules.render.page import printable
from pyrules.values.tuples import NamedTuple

BOX_WIDTH, LINE, PADDING, MARGIN = 230, 14, 6, 20
_CHARACTERS = 35  # that fit across a box in a wide font
_LEAST_COLUMNS = 3
_PITCH = BOX_WIDTH + COLUMN_GAP
_HEADS = {"arrow": "M0 0L10 5L0 10z", "bar": "M6 -1H10V11H6z", "open": "M0 0L10 5L0 10L6 5z"}


class Look(NamedTuple):
    """Of a box. `meaning` goes in the legend."""

    meaning: str
    fill: str
    dashes: str = "none"
    radius: int = 2


class Stroke(NamedTuple):
    """Of a link. Kinds differ in dashes and head, so that they survive a grey print."""

    meaning: str
    colour: str
    dashes: str = "none"
    head: str | None = "arrow"
    is_backward: bool = False  # whether the head is at the link's first box


class Box(NamedTuple):
    heading: str
    text: str
    look: Look
    most_lines: int | None = None  # the rest is left to the tooltip


class Link(NamedTuple):
    first: str
    second: str
    stroke: Stroke


def draw(title: str, boxes: Mapping[str, Box], links: Sequence[Link], note: str = "") -> str:
    """Boxes without links go in a grid at the foot."""
    linked = {name for link in links for name in link[:2]}
    heights = {name: len(_lines(box)) * LINE + 2 * PADDING for name, box in boxes.items()}
    layout = lay_out(
        {name: height for name, height in heights.items() if name in linked},
        [(link.first, link.second) for link in links],
        BOX_WIDTH,
    )
    columns = max(_LEAST_COLUMNS, round((layout.width + COLUMN_GAP) / _PITCH))
    places, bottom = dict(layout.places), layout.height
    alone = [name for name in boxes if name not in linked]
    for start in range(0, len(alone), columns):
        row = alone[start : start + columns]
        places |= {name: (at * _PITCH, bottom + heights[name] / 2) for at, name in enumerate(row)}
        bottom += max(heights[name] for name in row) + ROW_GAP

    strokes = sorted({link.stroke for link in links})
    legend, top = _legend([*strokes, *sorted({box.look for box in boxes.values()})], columns, note)
    width, height = columns * _PITCH - COLUMN_GAP + 2 * MARGIN, round(top + bottom) + 2 * MARGIN
    return "\n".join(
        [
            (
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11">'
            ),
            f"<title>{_escape(title)}</title>",
            f"<defs>{''.join(_marker(stroke) for stroke in strokes if stroke.head)}</defs>",
            f'<rect width="{width}" height="{height}" fill="white"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            f'<text y="12" font-size="16" font-weight="bold">{_escape(title)}</text>',
            *legend,
            f'<g transform="translate(0 {top})">',
            *_links(links, layout, heights),
            *(_box(box, places[name], heights[name]) for name, box in boxes.items()),
            "</g></g></svg>\n",
        ]
    )


def _legend(keys: Sequence[Stroke | Look], columns: int, note: str) -> tuple[list[str], int]:
    parts, y = [], 0
    for number, key in enumerate(keys):
        x, y = number % columns * _PITCH, 36 + number // columns * 20
        if isinstance(key, Stroke):
            parts.append(_path(f"M{x} {y}h44", key))
        else:
            parts.append(_rectangle(x, y - 7, 44, 14, key))
        parts.append(f'<text x="{x + 52}" y="{y + 4}">{_escape(key.meaning)}</text>')
    y += 10
    for line in textwrap.wrap(note, columns * _CHARACTERS):
        y += LINE
        parts.append(f'<text y="{y}">{_escape(line)}</text>')
    parts.append(f'<path d="M0 {y + 10}h{columns * _PITCH - COLUMN_GAP}" stroke="#ccc"/>')
    return parts, y + 22


def _links(links: Sequence[Link], layout: Layout, heights: Mapping[str, int]) -> Iterator[str]:
    strokes = sorted({link.stroke for link in links})
    for first, second, stroke in links:
        # Each kind keeps to its own height, so that no kind hides another.
        share = (strokes.index(stroke) + 0.5) / len(strokes) - 0.5
        left, right = sorted((first, second), key=layout.places.__getitem__)
        (x, y), (last_x, last_y) = layout.places[left], layout.places[right]
        points = [(x + BOX_WIDTH, y + share * heights[left] * 0.8)]
        for x, y in layout.lanes[first, second]:
            points += [(x, y + share * 8), (x + BOX_WIDTH, y + share * 8)]
        points.append((last_x, last_y + share * heights[right] * 0.8))
        if (left != first) != stroke.is_backward:
            points.reverse()
        curves = (
            f"C{(x + to_x) / 2:.0f} {y:.0f} {(x + to_x) / 2:.0f} {to_y:.0f} {to_x:.0f} {to_y:.0f}"
            for (x, y), (to_x, to_y) in pairwise(points)
        )
        yield _path(f"M{points[0][0]:.0f} {points[0][1]:.0f}{''.join(curves)}", stroke)


def _path(course: str, stroke: Stroke) -> str:
    head = f' marker-end="url(#{stroke.head}{stroke.colour[1:]})"' if stroke.head else ""
    return (
        f'<path d="{course}" fill="none" stroke="{stroke.colour}" stroke-width="1.3" '
        f'stroke-dasharray="{stroke.dashes}"{head}/>'
    )


def _marker(stroke: Stroke) -> str:
    return (
        f'<marker id="{stroke.head}{stroke.colour[1:]}" markerUnits="userSpaceOnUse" '
        'markerWidth="10" markerHeight="10" refX="10" refY="5" orient="auto">'
        f'<path d="{_HEADS[stroke.head or ""]}" fill="{stroke.colour}"/></marker>'
    )


def _rectangle(x: float, y: float, width: float, height: float, look: Look) -> str:
    return (
        f'<rect x="{x:.0f}" y="{y:.0f}" width="{width}" height="{height}" rx="{look.radius}" '
        f'fill="{look.fill}" stroke="#555" stroke-dasharray="{look.dashes}"/>'
    )


def _box(box: Box, place: Point, height: float) -> str:
    x, top = place[0], place[1] - height / 2
    parts = [f"<title>{_escape(f'{box.heading} {box.text}'.strip())}</title>"]
    parts.append(_rectangle(x, top, BOX_WIDTH, height, box.look))
    for number, (line, weight) in enumerate(_lines(box), 1):
        where = f'x="{x + PADDING:.0f}" y="{top + PADDING + number * LINE - 3:.0f}"'
        parts.append(f'<text {where} font-weight="{weight}">{_escape(line)}</text>')
    return f"<g>{''.join(parts)}</g>"


def _lines(box: Box) -> list[tuple[str, str]]:
    heading = textwrap.wrap(box.heading, _CHARACTERS - 5)
    text = textwrap.wrap(box.text, _CHARACTERS, max_lines=box.most_lines, placeholder="…")
    return [*((line, "bold") for line in heading), *((line, "normal") for line in text)]


def _escape(text: str) -> str:
    return escape(printable(text))
