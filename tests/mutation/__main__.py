"""Runs mutmut on a copy of the tree, and prints the mutants that no quick test notices."""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

HERE = Path(__file__).parent
COPIED = ("domain", "projections", "replay", "server", "tests", "examples", "docs")
PROOF = [
    *(f"replay.{name}" for name in ("audit", "dice_audit", "replayer", "signing", "records", "branch")),
    *(f"domain.{name}" for name in ("chance", "dice", "evolve", "game", "viewer", "deadlines", "decide")),
    "replay.seen_dice",
]
SAMPLE, SEED = 150, 1


def copy_tree(folder):
    root = HERE.parents[1]
    for name in COPIED:
        shutil.copytree(root / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(root / "pyproject.toml", folder)
    mutated = [*folder.glob("domain/*.py"), *folder.glob("replay/**/*.py")]
    for path in mutated:
        path.write_text(undecorated(path.read_text("utf-8")), "utf-8")
    listed = "".join(f"    {path.relative_to(folder)}\n" for path in mutated)
    (folder / "setup.cfg").write_text(f"{(HERE / 'mutmut.cfg').read_text()}only_mutate =\n{listed}")


def undecorated(source):
    """mutmut passes over decorated functions, such as evolvers: apply their decorators by assignment."""
    module = ast.parse(source)
    body = []
    for node in module.body:
        body.append(node)
        while isinstance(node, ast.FunctionDef) and node.decorator_list:
            body += ast.parse(f"{node.name} = {ast.unparse(node.decorator_list.pop())}({node.name})").body
    return ast.unparse(ast.Module(body, []))


def mutmut(folder, *arguments):
    environment = {"PYTHONPATH": str(folder / "examples/hill"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "mutmut", *arguments]
    ran = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    if ran.returncode:
        sys.exit(ran.stdout[-4000:] + ran.stderr[-4000:])
    return ran.stdout


def verdicts(folder):
    return dict(line.strip().split(": ") for line in mutmut(folder, "results", "--all", "true").splitlines())


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.mutation", description=__doc__)
    parser.add_argument(
        "modules", nargs="*", help="by default those that carry proof, and a sample of the rest"
    )
    modules = parser.parse_args().modules
    folder = Path(tempfile.mkdtemp(prefix="mutation-"))
    print(f"In {folder}, `mutmut show NAME` shows a mutant.", flush=True)
    copy_tree(folder)
    mutmut(folder, "run", "--max-children=1", *(f"{module}.x*" for module in modules or PROOF))
    if not modules:
        rest = sorted(name for name, verdict in verdicts(folder).items() if verdict == "not checked")
        mutmut(folder, "run", "--max-children=1", *Random(SEED).sample(rest, SAMPLE))
    tried = {name: verdict for name, verdict in verdicts(folder).items() if verdict != "not checked"}
    for name, verdict in tried.items():
        if verdict != "killed":
            print(f"{verdict}: {name}")
    print(dict(Counter(tried.values())))


if __name__ == "__main__":
    main()
