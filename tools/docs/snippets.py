"""Checks the code in Markdown pages against the product, and prints each fault with its page and line."""

import argparse
import functools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import textwrap
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCED = re.compile(r"^ *```(\w*).*\n((?s:.*?))^ *```$", re.MULTILINE)

# The header's names, but not those within paths or those of files.
C_NAME = re.compile(r"(?<![\w/$])(?:standin|STANDIN)_\w+\b(?!\.\w)")
# A file name for Unity's library, and settings for CMake or the environment.
NOT_IN_THE_HEADER = re.compile(r"standin_native|STANDIN_(LIBRARY|LINKAGE|SOAK_MINUTES|TOOLS)")

COMPILERS = {"c": ["cc", "-x", "c", "-std=c99"], "cpp": ["c++", "-x", "c++", "-std=c++17"]}
# What a fragment may use without declaring it. Any other undeclared name is taken to be the game's.
PRELUDES = {
    "c": """
        #include <stdio.h>
        #include <standin.h>
        StandinContext *context; StandinAgent agent, bot; StandinError error;
        StandinPolicy *policy; StandinRecorder *recorder;
    """,
    "cpp": """
        #include <standin.hpp>
        extern standin::Context context; extern standin::Agent agent, bot;
        void log(std::string_view);
    """,
}
FROM_A_GAMES_NAME = re.compile(
    r"(?:implicit declaration of function )?'(?!standin|Standin|STANDIN)\w+'"
    r"(?: undeclared| was not declared in this scope|;| \[-Werror=implicit)"
    # The compiler cannot convert a list that holds such a name.
    r"|.*<brace-enclosed initializer list>"
)
DEFINES_A_FUNCTION = re.compile(r"^(?!else|for|if|switch|while)\w[\w:<>*& ]* [*&]?\w+\([^;]*\)\s*\{", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    language: str
    code: str
    is_indented: bool

    def fault(self, message: str, lines_in: int = 0) -> str:
        return f"{self.page}:{self.line + lines_in}: {message}"

    def located(self) -> str:
        """The code, marked so that a C compiler names the page's lines."""
        return f'#line {self.line} "{self.page}"\n{self.code}'


def blocks_of(page: Path) -> Iterator[Block]:
    text = page.read_text()
    for block in FENCED.finditer(text):
        line = text.count("\n", 0, block.start(2)) + 1
        yield Block(page, line, block[1], textwrap.dedent(block[2]), is_indented=block[0].startswith(" "))


@functools.cache
def help_of(*command: str) -> tuple[set[str], set[str]]:
    """The subcommands and the flags that a command has."""
    text = subprocess.run([*command, "--help"], check=True, capture_output=True, text=True).stdout
    listing = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    flags = re.findall(r"^ {2,6}(?:(-\w), )?(--[\w-]+)", text, re.MULTILINE)
    return set(re.findall(r"^  (\S+)", listing, re.MULTILINE)), {flag for pair in flags for flag in pair if flag}


def check_arguments(tool: str, arguments: list[str]) -> Iterator[str]:
    command: list[str] = []
    takes_value = False
    for argument in arguments:
        subcommands, flags = help_of(tool, *command)
        name = " ".join(["standin", *command])
        if re.match(r"--?[A-Za-z]", argument):
            if argument.partition("=")[0] not in flags:
                yield f"`{name}` has no flag {argument}"
        elif argument == "help" and subcommands:
            return
        elif argument in subcommands:
            command.append(argument)
        elif subcommands and not takes_value:
            yield f"`{name}` has no subcommand {argument}"
            return
        takes_value = argument == "--seed"


def calls_in(line: str) -> Iterator[list[str]]:
    """The arguments of each call of `standin` in a line of shell."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words: list[str] = []
    for word in [*lexer, ";"]:
        if word.strip("();<>|&") or not word:
            if words or not re.fullmatch(r"\$|do|then|time|\w+=.*", word):
                words.append(word)
            continue
        if words and Path(words[0]).name == "standin":
            yield words[1:]
        elif words[:4] == ["cargo", "run", "--release", "--"]:
            yield words[4:]
        words = []


def check_shell(block: Block, tool: str) -> Iterator[str]:
    for line in re.finditer(r"(?:\\\n|.)+", block.code):
        if not re.search(r"standin |cargo run", line[0]):
            continue
        try:
            faults = [fault for call in calls_in(line[0].replace("\\\n", " ")) for fault in check_arguments(tool, call)]
        except ValueError as error:
            faults = [str(error)]
        yield from (block.fault(fault, block.code.count("\n", 0, line.start())) for fault in faults)


def check_toml(block: Block, tool: str) -> Iterator[str]:
    try:
        keys = tomllib.loads(block.code).keys()
    except tomllib.TOMLDecodeError as error:
        yield block.fault(str(error))
        return
    # A whole schema has a rate and something to do.
    if "decisions_per_second" in keys and keys & {"aim", "axes", "buttons", "choices"}:
        with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
            print(block.code, file=file, flush=True)
            checked = subprocess.run([tool, "schema", file.name], capture_output=True, text=True)
        if checked.returncode:
            yield block.fault(checked.stderr.strip().replace(file.name, "the schema"))


def check_block(block: Block, tool: str) -> Iterator[str]:
    try:
        match block.language:
            case "sh" | "console":
                yield from check_shell(block, tool)
            case "toml":
                yield from check_toml(block, tool)
            case "python":
                compile(block.code, block.page, "exec")
            case "json":
                json.loads(block.code)
    except (SyntaxError, json.JSONDecodeError) as error:
        yield block.fault(error.msg, (error.lineno or 1) - 1)


def compiler_errors(language: str, source: str) -> list[str]:
    flags = ["-fsyntax-only", f"-I{ROOT}/include", f"-I{ROOT}/bindings/cpp/include"]
    if language == "c":
        mistakes = ["implicit-function-declaration", "incompatible-pointer-types", "int-conversion"]
        flags += [f"-Werror={mistake}" for mistake in mistakes]
    command = [*COMPILERS[language], *flags, "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
    return re.findall(r"^.*\berror: .*", done.stderr, re.MULTILINE) or ([done.stderr] if done.returncode else [])


def check_compiled(language: str, blocks: list[Block]) -> Iterator[str]:
    """Compiles each whole program, and each fragment after a prelude. Fragments of statements go in one run."""
    statements = PRELUDES[language]
    fragments = []
    for number, block in enumerate(blocks):
        if re.search(r"\bint main\(", block.code):
            yield from compiler_errors(language, block.located())
        elif DEFINES_A_FUNCTION.search(block.code):
            fragments.append(f"{PRELUDES[language]}\n{block.located()}")
        else:
            includes = "".join(re.findall(r"^#include.*\n", block.code, re.MULTILINE))
            body = re.sub(r"(?m)^#include.*", "", block.located())
            statements += f"\n{includes}void fragment_{number}(void) {{\n{body}}}\n"
    for source in [statements, *fragments]:
        errors = compiler_errors(language, source)
        yield from (error for error in errors if not FROM_A_GAMES_NAME.match(error.partition("error: ")[2]))


def check_names(page: Path, known: set[str]) -> Iterator[str]:
    """A name that ends in an underscore stands for all that begin so."""
    for number, line in enumerate(page.read_text().splitlines(), 1):
        for name in C_NAME.findall(line):
            found = any(whole.startswith(name) for whole in known) if name.endswith("_") else name in known
            if not found and not NOT_IN_THE_HEADER.fullmatch(name):
                yield f"{page}:{number}: {name} is not in standin.h"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--standin", default=str(ROOT / "target/release/standin"), help="the command to check against")
    parser.add_argument("pages", nargs="+", type=Path)
    arguments = parser.parse_args()

    known = set(C_NAME.findall((ROOT / "include/standin.h").read_text()))
    blocks = [block for page in arguments.pages for block in blocks_of(page)]
    faults = [fault for page in arguments.pages for fault in check_names(page, known)]
    faults += [fault for block in blocks for fault in check_block(block, arguments.standin)]
    for language in COMPILERS:
        faults += check_compiled(language, [block for block in blocks if block.language == language])
    print(*faults, f"{len(blocks)} blocks in {len(arguments.pages)} pages, with {len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
