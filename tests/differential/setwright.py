"""Runs the binary on many expressions, or many answers, at once."""

import csv
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

import sympy

BINARY = os.environ.get("SETWRIGHT", str(Path(__file__).parents[2] / "target/debug/setwright"))
SEED = int(os.environ.get("SEED", "1"))
NAMES = {"e": sympy.E, "i": sympy.I, "inf": sympy.oo, "abs": sympy.Abs, "ceil": sympy.ceiling}


def run(*arguments: str) -> str:
    done = subprocess.run([BINARY, *arguments], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise AssertionError(done.stderr)
    return done.stdout


def written(formula: sympy.Expr) -> str:
    """As the expression language has it, and as a student might type it."""
    names = {"log": "ln", "Abs": "abs", "ceiling": "ceil", "E": "e", "oo": "inf"}
    return re.sub(r"[A-Za-z]+", lambda name: names.get(name[0], name[0]), str(formula)).replace("**", "^")


def parsed(literal: str) -> sympy.Expr:
    real = {letter: sympy.Symbol(letter, real=True) for letter in "xyz"}
    return sympy.sympify(literal, locals=NAMES | real)


def evaluated(expressions: list[str]) -> list[str]:
    """The literal that each expression gives."""
    params = {f"p{index}": f"[{expression}]" for index, expression in enumerate(expressions)}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "p.yaml")
        file.write_text(json.dumps({"id": "p", "answer": "1", "params": params}, indent=1))
        return list(json.loads(run("solve", str(file), "--json"))["params"].values())


def verdicts(keys: list[str], answers: list[list[str]]) -> list[list[str]]:
    """For each key, the verdict on each of its answers. All keys have equally many."""
    problems = [{"id": f"p{index}", "key": key, "type": "formula"} for index, key in enumerate(keys)]
    with tempfile.TemporaryDirectory() as folder:
        sheet, grid, out = (Path(folder, name) for name in ("s.yaml", "a.csv", "out"))
        sheet.write_text(json.dumps({"problems": problems}, indent=1))
        with grid.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["student", *range(1, len(keys) + 1)])
            writer.writerows([f"Student {index}", *row] for index, row in enumerate(zip(*answers, strict=True)))
        run("build", str(sheet), "--out", str(out), "--format", "md")
        students = json.loads(run("grade", str(out), str(grid), "--scores-only", "--json"))["students"]
    return [[student["marks"][str(index + 1)]["verdict"] for student in students] for index in range(len(keys))]
