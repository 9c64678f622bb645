"""Writes what the wrappers derive from the header, and any missing Unity .meta files."""

import argparse
import sys
from pathlib import Path

import unity_meta
from emit import capabilities, cpp, godot, python, unity, unreal
from header import ROOT, read
from model import Model, NotRoutine
from spelling import Wrapper

EMITTERS = {
    "cpp": ("C++", cpp),
    "unity": ("Unity", unity),
    "unreal": ("Unreal", unreal),
    "godot": ("Godot", godot),
    "python": ("Python", python),
}
#: Signatures follow from doc comments too, so without this a rewording could break a user's program.
FROZEN = Path(__file__).with_name("frozen.txt")


def generated() -> tuple[dict[Path, str], list[str]]:
    """Each file's text, and each call's declaration."""
    model = Model(read())
    wrappers = [(Wrapper(model, language), emitter) for language, (_, emitter) in EMITTERS.items()]
    titles = {language: title for language, (title, _) in EMITTERS.items()}
    files = capabilities.files(model, titles, [(w, emitter.name) for w, emitter in wrappers])
    declarations = []
    for w, emitter in wrappers:
        files |= emitter.files(w)
        declarations += [f"{w.language} {c.function}: {' '.join(emitter.declaration(w, c).split())}" for c in w.calls]
    return files, sorted(declarations)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if something is out of date")
    parser.add_argument("--freeze", action="store_true", help="promise today's declarations, as for a release")
    options, package = parser.parse_args(), ROOT / "unity-package"
    try:
        files, declarations = generated()
    except NotRoutine as refusal:
        sys.exit(str(refusal))
    if lost := sorted(set(FROZEN.read_text().splitlines()) - set(declarations)):
        remedy = f"Keep them with spellings.toml. Take a line out of {FROZEN.name} only if it is now written by hand."
        sys.exit("\n".join(["These declarations would change:", *lost, remedy]))
    if options.freeze:
        files[FROZEN] = "".join(f"{line}\n" for line in declarations)
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    if not options.check:
        for path in stale:
            path.write_text(files[path])
        unity_meta.add_missing(package)
    if faults := [f"{path} is out of date" for path in stale if options.check] + unity_meta.faults(package):
        sys.exit("\n".join(faults) + "\nRun .ci/header.")


if __name__ == "__main__":
    main()
