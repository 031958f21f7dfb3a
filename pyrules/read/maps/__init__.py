"""A farm's map files. The libraries of the `maps` extra are imported only from here down."""

from importlib import import_module

from pyrules.errors import InputError


def require_extra() -> None:
    try:
        for library in ("numpy", "shapely", "pyproj", "pyogrio"):
            import_module(library)
    except ImportError:
        raise InputError(
            "Maps need the `maps` extra. Install it with: pip install 'pyrules-wi[maps]'"
        ) from None
