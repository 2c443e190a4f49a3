"""`python -m tests.server.lowest` prints constraints that hold each dependency at its lower bound."""

import tomllib

from packaging.requirements import Requirement

from tests.server.process import ROOT


def dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [Requirement(line) for line in project["dependencies"]]


if __name__ == "__main__":
    for dependency in dependencies():
        [lowest] = [bound.version for bound in dependency.specifier if bound.operator == ">="]
        print(f"{dependency.name}=={lowest}")
