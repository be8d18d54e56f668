"""Which libraries the project needs, on this system or on another."""

import tomllib
from collections.abc import Iterable, Mapping
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import ROOT

Markers = Mapping[str, str]


def declared(*extras: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = [line for extra in extras for line in project["optional-dependencies"][extra]]
    return [*project["dependencies"], *optional]


def applicable(lines: Iterable[str], markers: Markers | None = None) -> dict[str, str]:
    """The requirements whose environment markers hold, by name, each with its marker taken off."""
    environment = {"extra": "", **(markers or {})}
    return {
        canonicalize_name(need.name): f"{need.name}{need.specifier}"
        for need in map(Requirement, lines)
        if need.marker is None or need.marker.evaluate(environment)
    }


def needed_to_run(lines: Iterable[str] | None = None) -> set[str]:
    """The transitive closure of the run-time dependencies, among those installed."""
    needs = applicable(declared() if lines is None else lines)
    direct = {name for name in needs if any(metadata.distributions(name=name))}
    return direct.union(*(needed_to_run(metadata.requires(name) or ()) for name in direct))
