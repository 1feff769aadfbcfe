"""Finds the small faults that can be put into a C file, which clang-format has laid out."""
import re
from collections.abc import Iterator
from dataclasses import dataclass

Edit = tuple[int, int, str]  # start, end, and what goes between them

# Comments, literals, directives and assertions, none of which is changed.
INERT = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|^#(?:\\\n|[^\n])*"""
    r"""|\b(?:static_)?assert\(.*?\);""",
    re.DOTALL | re.MULTILINE,
)
OPERATORS = {
    "+": ["-"], "-": ["+"], "*": ["/"], "/": ["*"], "%": ["/"], "<<": [">>"], ">>": ["<<"],
    "&&": ["||"], "||": ["&&"], "&": ["|"], "|": ["&"],
    "+=": ["-="], "-=": ["+="], "*=": ["/="], "/=": ["*="], "|=": ["&="], "&=": ["|="],
    "<": ["<=", ">="], "<=": ["<", ">"], ">": [">=", "<="], ">=": [">", "<"],
    "==": ["!="], "!=": ["=="],
}
WORDS = {
    "true": "false", "false": "true", "MIN": "MAX", "MAX": "MIN",
    "fmin": "fmax", "fmax": "fmin", "floor": "ceil", "ceil": "floor",
}
# Only a binary operator has a space on both sides.
OPERATOR = re.compile(r"(?<=\s)[-+*/%<>&|=!]{1,2}(?=\s)")
NUMBER = re.compile(r"(?<![\w.])\d+(\.\d+)?(e-?\d+)?(?![\w.])")
STATEMENT = re.compile(
    r"[;{}:]\s*\n +((?:break|continue|(?!(?:if|for|while|switch|return|bool|void)\b)"
    r"\*?\w+(?:[(.\[]|->|\+\+|--| [-+*/|&]?=)[^;]*);)"
)
ROW = re.compile(r"^ {4}(?:\[\w+\] = )?\{", re.MULTILINE)


@dataclass(frozen=True)
class Mutant:
    path: str
    line: int
    start: int
    end: int
    replacement: str

    def apply(self, text: str) -> str:
        """Returns the faulty text. Its lines keep their numbers, which assertions hold."""
        lost = text.count("\n", self.start, self.end) - self.replacement.count("\n")
        return text[: self.start] + self.replacement + "\n" * lost + text[self.end :]

    def describe(self, text: str) -> str:
        """Returns the line that changes, with the change as «old → new»."""
        before = text[text.rfind("\n", 0, self.start) + 1 : self.start]
        after = text[self.end : text.find("\n", self.end)]
        change = f"«{text[self.start : self.end][:120]} → {self.replacement[:120]}»"
        return " ".join((before + change + after).split())


def closing(code: str, start: int) -> int:
    """Returns the position just past the bracket that closes the one at `start`."""
    depth = 0
    for position in range(start, len(code)):
        depth += (code[position] in "({") - (code[position] in ")}")
        if depth == 0:
            return position + 1
    raise ValueError("a bracket is never closed")


def changed_operators(code: str) -> Iterator[Edit]:
    for match in OPERATOR.finditer(code):
        for other in OPERATORS.get(match[0], []):
            yield match.start(), match.end(), other
    for match in re.finditer(rf"\b(?:{'|'.join(WORDS)})\b", code):
        yield match.start(), match.end(), WORDS[match[0]]


def changed_constants(code: str) -> Iterator[Edit]:
    for match in NUMBER.finditer(code):
        other = int(match[0]) + 1 if match[0].isdigit() else float(match[0]) * 2 or 1.0
        yield match.start(), match.end(), repr(other)


def negated_conditions(code: str, text: str) -> Iterator[Edit]:
    for match in re.finditer(r"\bif (?=\()", code):
        end = closing(code, match.end())
        yield match.end(), end, f"(!{text[match.end() : end]})"
    for match in re.finditer(r"!(?!=)", code):
        yield match.start(), match.end(), ""


def dropped_statements(code: str) -> Iterator[Edit]:
    position = 0
    while match := STATEMENT.search(code, position):
        yield match.start(1), match.end(1), ";"
        position = match.end() - 1


def dropped_rows(code: str) -> Iterator[Edit]:
    for match in ROW.finditer(code):
        end = closing(code, match.end() - 1)
        if code[end] == ",":
            yield match.start(), end + 1, ""


def blanked(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def find_mutants(path: str, text: str) -> Iterator[Mutant]:
    """Yields every mutant of `text`, always in the same order."""
    code = INERT.sub(blanked, text)
    for start, end, replacement in [
        *changed_operators(code),
        *changed_constants(code),
        *negated_conditions(code, text),
        *dropped_statements(code),
        *dropped_rows(code),
    ]:
        yield Mutant(path, text.count("\n", 0, start) + 1, start, end, replacement)
