"""quick_start.py PAGE FOLDER: makes the project that the page's steps describe, with a script at its keys."""

import re
import shutil
import sys
from pathlib import Path
from textwrap import dedent

page, project = Path(sys.argv[1]).read_text(), Path(sys.argv[2])
project.mkdir()
for name, text in re.findall(r"as `([\w.]+)`[^`]*```\w+\n(.*?) *```", page, flags=re.S):
    (project / name).write_text(dedent(text))
shutil.copy(Path(__file__).with_name("quick_start.gd.in"), project / "follow.gd")
(project / "follow.tscn").write_text(
    '[gd_scene format=3]\n[ext_resource type="Script" path="res://follow.gd" id="1"]\n'
    '[node name="Follow" type="Node"]\nscript = ExtResource("1")\n'
)
(project / "project.godot").write_text(
    'config_version=5\n[application]\nrun/main_scene="res://follow.tscn"\n'
    '[editor_plugins]\nenabled=PackedStringArray("res://addons/standin/plugin.cfg")\n'
)
