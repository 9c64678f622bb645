"""An mdBook preprocessor. It gives each file outside docs/ that the manual links to a page, and points the links there.

So a link such as ../tests/c/practice.c works both among the plain files and in the book.
"""

import json
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Item = dict[str, Any]

TITLE = "Files that the manual mentions"
RELATIVE_LINK = re.compile(r"(?<=\]\()(?!\w+:)[^)#\s]+")
LANGUAGES = {".h": "c", ".hpp": "cpp", ".py": "python", ".rs": "rust,noplayground", ".yml": "yaml"}


def chapters(items: list[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, dict) and "Chapter" in item:
            yield item["Chapter"]
            yield from chapters(item["Chapter"]["sub_items"])


def new_chapter(name: str, page: str, content: str, children: list[Item]) -> Item:
    fields = {"name": name, "path": page, "content": content, "sub_items": children}
    return {"Chapter": {**fields, "number": None, "source_path": page, "parent_names": []}}


class LinkedFiles:
    def __init__(self, root: Path, docs: Path) -> None:
        self.root, self.docs = root, docs
        self.pages: dict[Path, Item] = {}

    def relink(self, text: str, source: Path, page: str) -> str:
        """The text of the file `source`, with links that work from the book's `page`."""

        def target(link: re.Match[str]) -> str:
            path = (source.parent / link[0]).resolve()
            if not path.is_relative_to(self.docs):
                if not (path.exists() and path.is_relative_to(self.root)):
                    return link[0]
                path = self.docs / self.add(path)
            return Path(os.path.relpath(path, (self.docs / page).parent)).as_posix()

        return RELATIVE_LINK.sub(target, text)

    def add(self, path: Path) -> str:
        """Makes the page of a file or a folder if it has none, and returns where that is."""
        name = path.relative_to(self.root).as_posix()
        page = f"files/{re.sub(r'[^A-Za-z0-9_]', '-', name)}.md"
        if path not in self.pages:
            # The page is listed before it is filled, since files may link to each other.
            self.pages[path] = new_chapter(name, page, "", [])
            self.pages[path]["Chapter"]["content"] = self.content(path, name, page)
        return page

    def content(self, path: Path, name: str, page: str) -> str:
        if path.is_dir():
            entries = sorted(entry.name for entry in path.iterdir() if not entry.name.startswith((".", "__")))
            return f"# {name}\n\nThis folder of the repository holds:\n\n" + "".join(f"- `{e}`\n" for e in entries)
        try:
            text = path.read_text(encoding="utf-8")
        except UnicodeDecodeError:
            return f"# {name}\n\nThis file of the repository is not text.\n"
        if path.suffix == ".md":
            return self.relink(text, path, page)
        fence = "```" + max(re.findall("`+", text), key=len, default="")
        return f"# {name}\n\n{fence}{LANGUAGES.get(path.suffix, path.suffix[1:] or 'text')}\n{text}\n{fence}\n"

    def appendix(self) -> Item:
        pages = [self.pages[path] for path in sorted(self.pages)]
        links = "".join("- [{name}](../{path})\n".format(**page["Chapter"]) for page in pages)
        return new_chapter(TITLE, "files/index.md", f"# {TITLE}\n\n{links}", pages)


def main() -> None:
    if sys.argv[1:2] == ["supports"]:
        return
    context, book = json.load(sys.stdin.buffer)
    root = Path(context["root"]).resolve()
    files = LinkedFiles(root, root / context["config"]["book"]["src"])
    for chapter in chapters(book["items"]):
        chapter["content"] = files.relink(chapter["content"], files.docs / chapter["path"], chapter["path"])
    book["items"] += ["Separator", files.appendix()]
    json.dump(book, sys.stdout)


if __name__ == "__main__":
    main()
