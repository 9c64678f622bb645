"""Prints the pages' fragments in one language as one source file, for that language's own compiler to check."""

import argparse
import re
import textwrap
from pathlib import Path

from snippets import blocks_of

# What a fragment may use without declaring it: the parts of a reader's game.
PRELUDES = {
    "csharp": """
        using System;
        using System.IO;
        using Standin;
        using Standin.Core;
        using UnityEngine;

        // Parts of Unity that the package does not use, so its test double lacks them.
        public enum ForceMode { Force, VelocityChange }
        public static class Random { public static void InitState(int seed) {} }
        public static class Forces { public static void AddForce(this Rigidbody on, Vector3 by, ForceMode how = 0) {} }

        public abstract class Game : MonoBehaviour
        {
            public StandinAgent agent; public StandinManager manager; public StandinTryout tryout;
            public StandinWeaponChooser chooser; public StandinActor actor; public StandinResource door;
            public Rigidbody body; public Transform site;
            public float thrust, distance, enemySpeed; public string path, newPath;
            public abstract void Fire(string weapon, Action<float> onDamage);
            public abstract void GoThrough(Action then);
            public abstract void WalkTowards(Vector3 place);
            public abstract void LayOutTheLevel();
        }
    """,
    "gdscript": """
        extends Node
        var agent: StandinAgent
        var door: Node3D
        var exit: Node3D
        var health: float
        var foe_is_ahead: bool
    """,
    "python": """
        import typing
        import standin
        bot: standin.Agent
        recording: standin.Recording
        recordings: list[standin.Recording]
        scene: standin.Scene
        game: typing.Any
    """,
}


def wrapped(language: str, name: str, code: str) -> str:
    if language == "csharp":
        members = code if re.search(r"^void ", code, re.MULTILINE) else f"void Run()\n{{\n{code}}}\n"
        return f"public abstract class {name} : Game\n{{\n{members}}}\n"
    heading = f"def {name}():" if language == "python" else f"func {name}():"
    return f"{heading}\n{textwrap.indent(code, '    ')}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=PRELUDES)
    parser.add_argument("pages", nargs="+", type=Path)
    arguments = parser.parse_args()

    # An indented block is a file of a tutorial's steps, and is run with those.
    fragments = [
        wrapped(block.language, f"{page.stem}_{block.line}", block.code)
        for page in arguments.pages
        for block in blocks_of(page)
        if block.language == arguments.language and not block.is_indented
    ]
    if not fragments:
        parser.error(f"these pages have no {arguments.language}")
    print(textwrap.dedent(PRELUDES[arguments.language]), *fragments, sep="\n")


if __name__ == "__main__":
    main()
