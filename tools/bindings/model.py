"""The header as objects, their calls and their values, in no language.

C's types leave some things unsaid, so these phrases of a doc comment count:

    `x` is one of `STANDIN_LEVEL_*`        a choice; `STANDIN_LEVEL_*` bits are a set of them
    `x` is 0 or 1, `out_x` gets 1          a flag; for a field, "Not 0 ..." or "1 if ..."
    `x` may be null, a null `x`            it is optional
    three doubles                          an output or an array of doubles holds points
    The buffer holds UTF-8                 an output buffer is lines of text
    Reads ..., Describes ..., The ...      a call with an output is a getter

Where only one value could be meant, the comment need not name it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from header import Function, Header, Variable
from text import snake

NUMBERS = {"uint8_t", "int32_t", "uint32_t", "uint64_t", "float", "double"}
GROUP = r"`STANDIN_(\w+)_\*`"
GETTER = r"(Reads|Describes|Says|Copies|Lends|Names|The|Its|Which|What|Whether|How)\b"


class NotRoutine(Exception):
    """A call cannot be generated, and why."""


class Kind(Enum):
    NUMBER = auto()
    FLAG = auto()
    CHOICE = auto()
    TEXT = auto()
    PATH = auto()
    #: Data and its size, or a buffer that comes back.
    BYTES = auto()
    LINES = auto()
    POINT = auto()
    POINTS = auto()
    #: With its count. As an output, it is lent.
    ARRAY = auto()
    #: The caller's array, for the call to fill.
    ROOM = auto()
    STRUCT = auto()
    HANDLE = auto()
    HANDLES = auto()


@dataclass(frozen=True)
class Value:
    """An input, an output or a field."""

    name: str
    kind: Kind
    #: In C, without stars. For an array, its element's.
    type: str
    #: Whether the size of its type travels after it.
    sized: bool = False
    optional: bool = False
    #: The prefix of a choice's constants.
    group: str = ""
    #: A number, a constant's name, `max`, `none`, `empty` or `defaults`.
    default: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Call:
    """A function that reports errors. Its C arguments are the version or its object, the inputs, and the output."""

    #: Without `standin_`.
    function: str
    #: The noun of its object, if it has one.
    owner: str
    name: str
    static: bool
    versioned: bool
    inputs: tuple[Value, ...]
    output: Value | None
    getter: bool
    doc: str
    #: Words from spellings.toml, which each emitter reads in its own way.
    traits: frozenset[str] = frozenset()

    @property
    def gets(self) -> bool:
        """Whether its name needs a verb, in a language that starts each method with one."""
        return self.getter and "named" not in self.traits and not self.name.startswith(("is_", "has_"))

    @property
    def creates(self) -> bool:
        """Whether it makes an object of its own class."""
        return self.static and self.output is not None and snake(self.output.type) == self.owner


@dataclass(frozen=True)
class Object:
    noun: str
    type: str
    doc: str
    #: Whether its destroy function takes an error.
    destroy_reports: bool


@dataclass(frozen=True)
class Record:
    type: str
    #: Without `size` and `reserved`.
    fields: tuple[Value, ...]
    #: The function that fills in its defaults, if it has one.
    init: str
    doc: str


@dataclass(frozen=True)
class Choice:
    group: str
    #: Each constant's name after the prefix, its number and its doc comment.
    members: tuple[tuple[str, int, str], ...]
    bits: bool


def said_of(name: str, phrase: str, doc: str) -> re.Match[str] | None:
    return re.search(rf"`(?:out_)?{name}`,? (?:is )?{phrase}", doc)


def refined(value: Value, values: list[Value], doc: str) -> Value:
    """Adds what the doc comment says."""
    if value.kind is Kind.NUMBER and value.type == "uint32_t":
        alone = [(other.kind, other.type) for other in values].count((value.kind, value.type)) == 1
        if found := said_of(value.name, f"(?:one of )?{GROUP}", doc) or alone and re.search(GROUP, doc):
            return replace(value, kind=Kind.CHOICE, group=found[1])
        if said_of(value.name, r"(not 0|0 or 1|gets 1)\b", doc) or alone and re.match("Not 0|Whether", doc):
            return replace(value, kind=Kind.FLAG)
    return value


def with_optional(inputs: list[Value], doc: str) -> Iterator[Value]:
    pointers = [v for v in inputs if v.kind in (Kind.TEXT, Kind.PATH, Kind.POINT, Kind.STRUCT, Kind.HANDLE)]
    for value in inputs:
        named = re.search(rf"`{value.name}`(, which| and `\w+`)? may be null|null `{value.name}`", doc)
        implied = len(pointers) == 1 and re.search(r"\b[Nn]ull\b", re.sub(r"`out_\w+` may be null", "", doc))
        yield replace(value, optional=value in pointers and bool(named or implied))


class Model:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.functions = {f.name.removeprefix("standin_"): f for f in header.functions}
        #: An agent is the one object that is no handle: a context and an id name it.
        self.objects = {"agent": Object("agent", "StandinAgent", "Names an agent, which its context owns.", True)}
        for name, doc in header.handles.items():
            if name != "StandinBuffer":
                reports = len(self.functions[f"{snake(name)}_destroy"].parameters) > 1
                self.objects[snake(name)] = Object(snake(name), name, doc, reports)
        inits = {f.parameters[0].base: name for name, f in self.functions.items() if name.endswith("_init")}
        self.records = {
            s.name: Record(s.name, tuple(self._fields(s.fields)), inits.get(s.name, ""), s.doc) for s in header.structs
        }
        self.choices = {choice.group: choice for choice in self._choices()}
        frees = {f"{noun}_destroy" for noun in self.objects if noun != "agent"}
        #: What a wrapper's handles and structs call by themselves.
        self.upkeep = {*inits.values(), *frees, "buffer_data", "buffer_size", "buffer_destroy"}

    def call(self, function: str) -> Call:
        """Raises NotRoutine unless each parameter fits a pattern."""
        declared = self.functions[function]
        left, doc = list(declared.parameters), declared.doc
        if declared.result != "StandinResult" or not left or left.pop().base != "StandinError":
            raise NotRoutine("it reports no error")
        if re.search(r"\bthree (?!doubles|coordinates)", doc):
            raise NotRoutine("it takes values in threes that are no points")
        named = max((noun for noun in self.objects if function.startswith(f"{noun}_")), key=len, default="")
        first = snake(left[0].base) if left and left[0].type.count("*") == 1 else ""
        first = "agent" if first == "context" and named == "agent" and left[1].base == "StandinAgent" else first
        owner = named or (first if first in self.objects else "")
        static, versioned = not owner or first != owner, bool(left) and left[0].name == "header_version"
        del left[: int(versioned) if static else 2 if owner == "agent" else 1]
        inputs: list[Value] = []
        output = None
        while left:
            if output:
                raise NotRoutine("it has more than one output")
            if left[0].name.startswith("out_") and not counted(left):
                output = self._output(left, declared)
            else:
                inputs.append(self._input(left, doc))
        values = [*inputs, *filter(None, [output])]
        return Call(
            function,
            owner,
            function.removeprefix(f"{owner}_"),
            static,
            versioned,
            tuple(with_optional([refined(value, values, doc) for value in inputs], doc)),
            output and refined(output, values, doc),
            not static and output is not None and re.match(GETTER, doc) is not None,
            doc,
        )

    def _input(self, left: list[Variable], doc: str) -> Value:
        """Takes the parameters of one input from the front of `left`."""
        many = counted(left)
        given = left.pop(0)
        name, base, stars, reads = given.name, given.base, given.type.count("*"), given.type.startswith("const")
        if many:
            left.pop(0)
        plain = base in NUMBERS or base in self.records
        if not stars and base in NUMBERS:
            kind = Kind.NUMBER
        elif base in self.header.handles and (stars, many) in ((1, False), (2, True)) and reads:
            kind = Kind.HANDLES if many else Kind.HANDLE
        elif given.type == "const char *" and not many:
            kind = Kind.PATH if name == "path" else Kind.TEXT
        elif given.type == "const void *" and took_size(left):
            kind = Kind.BYTES
        elif given.type == "const double *" and (not many or "three" in doc):
            kind = Kind.POINTS if many else Kind.POINT
        elif plain and stars == 1 and many:
            kind = Kind.ARRAY if reads else Kind.ROOM
        elif base in self.records and stars == 1 and reads:
            kind = Kind.STRUCT
        else:
            raise NotRoutine(f"`{given.type} {name}` fits no pattern")
        return Value(name.removeprefix("out_"), kind, base, sized=base in self.records and took_size(left))

    def _output(self, left: list[Variable], function: Function) -> Value:
        given = left.pop(0)
        name, base, stars = given.name.removeprefix("out_"), given.base, given.type.count("*")
        sized = base in self.records and stars == 1 and took_size(left)
        if base == "StandinBuffer":
            kind = Kind.LINES if re.search("buffer holds (UTF-8|lines)", function.doc) else Kind.BYTES
        elif base in self.header.handles:
            kind = Kind.HANDLE
        elif base == "char" and stars == 2:
            kind = Kind.TEXT
        elif stars == 2 and left and left.pop(0).name == "out_count":
            kind = Kind.ARRAY
        elif stars == 2 or base not in NUMBERS and base not in self.records:
            raise NotRoutine(f"`{given.type} {given.name}` fits no pattern")
        elif not sized and re.search("[^su]s$", name) and any(p.name.endswith("count") for p in function.parameters):
            raise NotRoutine(f"`{given.name}` may be an array, and has no count of its own")
        elif base == "double" and "three" in function.doc:
            kind = Kind.POINT
        else:
            kind = Kind.STRUCT if base in self.records else Kind.NUMBER
        return Value(name, kind, base, sized)

    def _fields(self, fields: list[Variable]) -> Iterator[Value]:
        for field in fields:
            group = re.search(f"(?:[Oo]ne|Which) of {GROUP}", field.doc) if field.type == "uint32_t" else None
            if field.length:
                point = field.length == "3" and field.type in ("float", "double")
                kind = Kind.TEXT if field.type == "char" else Kind.POINT if point else Kind.ARRAY
            elif field.type not in NUMBERS:
                kind = Kind.STRUCT
            elif field.type == "uint32_t" and re.match("Not 0|1 if|1 when", field.doc):
                kind = Kind.FLAG
            else:
                kind = Kind.CHOICE if group else Kind.NUMBER
            if field.name not in ("size", "reserved"):
                yield Value(field.name, kind, field.type, group=group[1] if group else "", doc=field.doc)

    def _choices(self) -> Iterator[Choice]:
        fields = [field for struct in self.header.structs for field in struct.fields]
        docs = " ".join([f.doc for f in self.header.functions] + [field.doc for field in fields])
        prefixes = {group: f"STANDIN_{group}_" for group in re.findall(GROUP, docs)}
        for group, prefix in prefixes.items():
            longer = tuple(other for other in prefixes.values() if other != prefix and other.startswith(prefix))
            members = [
                (name.removeprefix(prefix), value, doc)
                for name, value, doc in self.header.constants
                if name.startswith(prefix) and not name.startswith(longer)
            ]
            yield Choice(group, tuple(members), f"`{prefix}*` bits" in docs)


def counted(left: list[Variable]) -> bool:
    return len(left) > 1 and "*" in left[0].type and left[1].type == "size_t" and left[1].name.endswith("count")


def took_size(left: list[Variable]) -> bool:
    """Takes the next parameter if it is a size."""
    return bool(left and left[0].type == "size_t" and left[0].name.endswith("size") and left.pop(0))
