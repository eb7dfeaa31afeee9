"""Draw a panel as a small SVG image. Titles and keys are left to the page, where they can wrap."""

import io
import warnings
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text

from sgdcheck.formula.graph import Array
from sgdcheck.report.plots.scale import Scale
from sgdcheck.report.plots.shapes import AxisEnd, Panel, Style
from sgdcheck.report.plots.svg import data_uri

# Lengths are in points.
_WIDTH, _HEIGHT, _ROW_HEIGHT, _BOTTOM, _TOP, _RIGHT, _CHARACTER = 240, 172, 25, 31, 5, 16, 4.9
_SETTINGS: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "sgdcheck",
    "text.parse_math": False,
    "font.family": "DejaVu Sans",
    "font.size": 8.5,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    **{f"{axis}tick.major.{key}": value for axis in "xy" for key, value in [("size", 2.5), ("width", 0.6)]},
}
_MARKERS = {
    "dot": ("o", 2.2),
    "ring": ("o", 3.6),
    "cross": ("x", 7.5),
    "diamond": ("D", 4),
    "square": ("s", 2.4),
    "box": ("s", 4.6),
}


@dataclass(frozen=True)
class Image:
    panel: Panel
    uri: str
    width: int
    height: int
    has_off_scale: bool


class Painter:
    """Reuses one set of axes, since making them costs more than drawing on them."""

    def __init__(self) -> None:
        with _house_style():
            self._figure = Figure(dpi=72)
            self._axes = self._figure.add_axes((0, 0, 1, 1), xlim=(0, 1), ylim=(0, 1))
            self._axes.set_title("", y=1)  # a fixed place spares a layout pass at each drawing

    def paint(self, panel: Panel) -> Image | None:
        """The image, or nothing if the panel has no finite point."""
        pairs = [pair for trace in panel.traces for pair in trace.pairs]
        if not np.isfinite(np.array(pairs, dtype=float).reshape(-1, 2)).all(axis=1).any():
            return None
        heights = [0.6, 0.65 - len(panel.rows)] if panel.rows else [y for _, y in pairs]
        x_scale, y_scale = Scale([x for x, _ in pairs], panel.x_log), Scale(heights, panel.y_log)
        with _house_style(), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # the browser picks the font
            height = self._frame(panel, x_scale, y_scale)
            artists: list[Artist] = []
            for row, name in enumerate(panel.rows):
                y, above = y_scale.place([-row, 0.34 - row])
                artists += [
                    Line2D([0, 1], [y, y], color="#d0d0d0", linewidth=0.5, zorder=0),
                    Text(0, above, _fitted(name, 52), fontsize=8, color="#444"),
                ]
            has_off_scale = False
            for trace in filter(lambda trace: trace.pairs, panel.traces):
                xs, ys = zip(*trace.pairs, strict=True)
                places = np.column_stack([x_scale.place(xs), y_scale.place(ys)])
                artists += _artists(trace.style, places)
                has_off_scale |= trace.style.shape == "marks" and bool(np.isinf(places).any())
            svg = self._draw(artists)
        return Image(panel, data_uri(svg), _WIDTH * 4 // 3, height * 4 // 3, has_off_scale)

    def _frame(self, panel: Panel, x_scale: Scale, y_scale: Scale) -> int:
        """Set the size, ticks and labels, and return the height."""
        axes = self._axes
        x_places, x_labels, x_unit = x_scale.ticks(panel.x_ticks)
        y_places, y_labels, y_unit = ([], [], "") if panel.rows else y_scale.ticks()
        if sum(map(len, x_labels)) > 30:
            x_places, x_labels = x_places[::2], x_labels[::2]
        for end in panel.axis_ends:
            x_places, x_labels = _ending_at(end, x_scale, x_places, x_labels)
        left = _RIGHT if panel.rows else 22 + _CHARACTER * max([4, *map(len, y_labels)])
        height = _BOTTOM + _TOP + 8 + _ROW_HEIGHT * len(panel.rows) if panel.rows else _HEIGHT
        inner_width, inner_height = _WIDTH - left - _RIGHT, height - _BOTTOM - _TOP
        self._figure.set_size_inches(_WIDTH / 72, height / 72)
        axes.set_position((left / _WIDTH, _BOTTOM / height, inner_width / _WIDTH, inner_height / height))
        axes.spines["left"].set_visible(not panel.rows)
        axes.set_xticks(x_places, x_labels)
        axes.set_yticks(y_places, y_labels)
        axes.set_xlabel(_fitted(panel.x_label, 42 - len(x_unit)) + x_unit)
        axes.set_ylabel(_fitted(panel.y_label, 35 - len(y_unit)) + y_unit)
        axes.xaxis.set_label_coords(0.5, -19 / inner_height)
        axes.yaxis.set_label_coords((12 - left) / inner_width, 0.5)
        return height

    def _draw(self, artists: list[Artist]) -> str:
        for artist in artists:
            self._axes.add_artist(artist).set_clip_on(False)
        svg = io.StringIO()
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        FigureCanvasSVG(self._figure).print_svg(svg, metadata=no_metadata)  # type: ignore[no-untyped-call]
        for artist in artists:
            artist.remove()
        return svg.getvalue()


def _ending_at(
    end: AxisEnd, scale: Scale, places: list[float], labels: list[str]
) -> tuple[list[float], list[str]]:
    edge, past = map(float, scale.place([end.edge, end.past]))
    kept = [i for i, place in enumerate(places) if (place - edge) * (past - edge) < 1e-9]
    return [*(places[i] for i in kept), past], [*(labels[i] for i in kept), end.label]


def _house_style() -> AbstractContextManager[None]:
    """Our settings on top of the defaults, whatever the user's matplotlibrc says."""
    return matplotlib.style.context(["default", _SETTINGS])


def _artists(style: Style, places: Array) -> list[Artist]:
    inside = np.clip(places, 0, 1)
    if style.shape == "area":
        return [Polygon(inside, facecolor=style.colour, alpha=0.14, linewidth=0)]
    if style.shape == "line":
        # An interval may run to the edge, but a target that is off the scale must not seem to lie on it.
        x, y = (np.where(np.isinf(places), np.nan, places) if style.dashes else inside).T
        return [Line2D(x, y, color=style.colour, linewidth=style.width, linestyle=(0, style.dashes))]
    symbol, size = _MARKERS[style.marker]
    x, y = places.T
    groups = [(symbol, size, np.isfinite(places).all(axis=1))]
    groups += [("<", 5, x == -np.inf), (">", 5, x == np.inf), ("v", 5, y == -np.inf), ("^", 5, y == np.inf)]
    return [
        Line2D(
            inside[chosen, 0],
            inside[chosen, 1],
            linestyle="none",
            color=style.colour,
            marker=symbol,
            markersize=size,
            markeredgewidth={"x": 1.8, "D": 0.6}.get(symbol, 0.9),
            markerfacecolor={"dot": style.colour, "square": style.colour, "ring": "white"}.get(
                style.marker, "none"
            ),
        )
        for symbol, size, chosen in groups
        if chosen.any()
    ]


def _fitted(text: str, length: int) -> str:
    """One short line, without the control characters that XML forbids."""
    text = "".join(character if character.isprintable() else " " for character in text)
    return text if len(text) <= length else text[: length - 1] + "…"
