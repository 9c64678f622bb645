"""Keeps include/standin.h, without its comments, as the frozen header of its release."""

import re

from declarations import CURRENT, frozen_path

text = re.sub(r"/\*.*?\*/|//[^\n]*", "", CURRENT.read_text(), flags=re.S)
lines = [line.rstrip() for line in re.sub(r",\n\s+", ", ", text).splitlines() if line.strip()]
path = frozen_path()
path.parent.mkdir(parents=True, exist_ok=True)
note = f"/* The interface of Standin {path.parent.name}, from `.ci/compatibility freeze`. Do not edit. */"
path.write_text("\n".join([note, "// clang-format off", *lines, ""]))
print(f"froze {path.parent.name}")
