"""Places boxes in columns from left to right, with lanes for the links that skip a column."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate, pairwise
from statistics import fmean
from typing import TypeAlias

import networkx

from pyrules.values.tuples import NamedTuple

COLUMN_GAP, ROW_GAP, LANE_GAP, PART_GAP = 70, 12, 8, 26
_SWEEPS = 8

Point: TypeAlias = tuple[float, float]
Pair: TypeAlias = tuple[str, str]


class Layout(NamedTuple):
    places: dict[str, Point]  # the middle of each box's left side
    lanes: dict[Pair, list[Point]]  # the left end of each column that a link passes through
    width: float
    height: float


def lay_out(heights: Mapping[str, float], pairs: Sequence[Pair], box_width: float) -> Layout:
    """Unconnected parts are stacked. A pair that would close a cycle runs right to left."""
    graph: networkx.DiGraph[Hashable] = networkx.DiGraph()
    graph.add_nodes_from(heights)
    for first, second in pairs:
        graph.add_edge(
            *((second, first) if networkx.has_path(graph, second, first) else (first, second))
        )
    column = _columns(graph)
    through: dict[Pair, list[Hashable]] = {}
    for pair in dict.fromkeys(pairs):
        left, right = sorted(pair, key=column.__getitem__)
        # Links into one box share their lanes, which keeps a much-cited box from taking over.
        lanes = {(right, at): at for at in range(column[left] + 1, column[right])}
        through[pair] = [*lanes]
        column.update(lanes.items())
        if lanes and graph.has_edge(left, right):
            graph.remove_edge(left, right)
            networkx.add_path(graph, [left, *lanes, right])
    room = {node: heights[node] + ROW_GAP if isinstance(node, str) else LANE_GAP for node in graph}
    points: dict[Hashable, Point] = {}
    top = 0.0
    for part in networkx.weakly_connected_components(graph):
        middles = _rows(graph, [node for node in graph if node in part], column, room)
        shift = top - min(middles[node] - room[node] / 2 for node in part)
        for node in part:
            points[node] = (column[node] * (box_width + COLUMN_GAP), middles[node] + shift)
        top = max(points[node][1] + room[node] / 2 for node in part) + PART_GAP
    return Layout(
        {name: points[name] for name in heights},
        {pair: [points[lane] for lane in lanes] for pair, lanes in through.items()},
        max((x + box_width for x, _ in points.values()), default=0),
        top,
    )


def _columns(graph: networkx.DiGraph[Hashable]) -> dict[Hashable, int]:
    generations = networkx.topological_generations(graph)
    column = {node: at for at, nodes in enumerate(generations) for node in nodes}
    for node in reversed([*column]):  # pull a box rightward where that shortens its links
        if graph.out_degree(node) > graph.in_degree(node):
            column[node] = min(column[after] for after in graph.successors(node)) - 1
    return column


def _rows(
    graph: networkx.DiGraph[Hashable],
    nodes: list[Hashable],
    column: Mapping[Hashable, int],
    room: Mapping[Hashable, float],
) -> dict[Hashable, float]:
    """Sweeps to and fro, moving each box toward the mean height of its neighbours."""
    columns: defaultdict[int, list[Hashable]] = defaultdict(list)
    for node in nodes:
        columns[column[node]].append(node)
    middles: dict[Hashable, float] = {}
    for members in columns.values():
        middles |= _spread(dict.fromkeys(members, 0.0), room)
    for sweep in range(_SWEEPS):
        is_back = sweep % 2 == 1
        neighbours = graph.succ if is_back else graph.pred
        for at in sorted(columns, reverse=is_back):
            wishes = {
                node: fmean([middles[other] for other in neighbours[node]] or [middles[node]])
                for node in columns[at]
            }
            middles |= _spread(wishes, room)
    return middles


def _spread(
    wishes: Mapping[Hashable, float], room: Mapping[Hashable, float]
) -> dict[Hashable, float]:
    """The heights nearest to those wished for at which nothing overlaps."""
    nodes = sorted(wishes, key=wishes.__getitem__)
    offsets = [0.0, *accumulate((room[one] + room[other]) / 2 for one, other in pairwise(nodes))]
    runs: list[list[float]] = []  # boxes that touch move as one
    for node, offset in zip(nodes, offsets, strict=True):
        runs.append([wishes[node] - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    starts = [start for run in runs for start in [fmean(run)] * len(run)]
    return {
        node: start + offset for node, start, offset in zip(nodes, starts, offsets, strict=True)
    }
