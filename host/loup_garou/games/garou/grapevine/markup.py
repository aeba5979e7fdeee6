"""Reading an XML file, whether an exchange file or a whole game."""

import io
import math
import re
from collections.abc import Mapping
from xml.parsers.expat import errors
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

import charset_normalizer
from defusedxml import DefusedXmlException, sax

from ....core.refusals import Refusal
from ....core.words import fold
from .records import MOST_LETTERS, NOT_TEXT, Contents, Record, Row, number_in, one_line, short

MOST_ATTRIBUTES = 1_000_000
MOST_OF_ONE_ELEMENT = 1_000

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # from web tools, from Notepad, and from Grapevine
_NOT_GRAPEVINE = "It is not a Grapevine file."
_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*>")
_SECOND_AURA = re.compile(r'( aura="[^"<]*") aura=')  # Grapevine's own slip, for a vampire's aura bonus
_ENDS_EARLY = {
    errors.XML_ERROR_NO_ELEMENTS,
    errors.XML_ERROR_UNCLOSED_TOKEN,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
}


def read(content: bytes) -> Contents:
    text = _well_formed(_decoded(content))
    if not text.lstrip().startswith("<"):
        raise Refusal(_NOT_GRAPEVINE)
    if text.count("=") > MOST_ATTRIBUTES:  # the parser would gather all of a tag's before we could count them
        raise Refusal(f"It has more than the limit of {MOST_ATTRIBUTES:,} attributes.")
    builder = _Builder()
    try:
        sax.parseString(text.encode(), builder, forbid_dtd=True)
    except DefusedXmlException as error:
        raise Refusal("It has a DOCTYPE, which Grapevine never writes and which is not safe to read.") from error
    except SAXParseException as error:
        if error.getMessage() in _ENDS_EARLY:
            raise Refusal(f"It is cut short at line {error.getLineNumber():,}.") from error
        raise Refusal(f"Its XML is broken at line {error.getLineNumber():,}: {error.getMessage()}.") from error
    return builder.contents


def _decoded(content: bytes) -> str:
    """The first encoding that fits. The likeliest-looking one would now and then misread a lone accent."""
    matches = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None:
        raise Refusal(
            f"{_NOT_GRAPEVINE} It is neither in Grapevine's binary format, nor text in UTF-8 or Windows-1252."
        )
    return str(match)


def _well_formed(text: str) -> str:
    """Grapevine writes whatever was pasted into it, and an editor leaves the declared encoding as it was."""
    text = NOT_TEXT.sub("", text).replace("\v", "\n").replace("\f", "\n")
    text = _DECLARATION.sub(r"\1", text)
    return _SECOND_AURA.sub(r"\1 aurabonus=", text)


def _limit_length(length: int) -> None:
    if length > MOST_LETTERS:
        raise Refusal(f"A text in it is longer than the limit of {MOST_LETTERS:,} characters.")


class _Builder(ContentHandler):
    """Each child of the root becomes a record."""

    def __init__(self) -> None:
        super().__init__()
        self.contents = Contents()
        self._path: list[str] = []
        self._record = Record("")
        self._rows: list[Row] = []
        self._text = io.StringIO()

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.contents.count_row()
        if len(attrs) > MOST_OF_ONE_ELEMENT:
            raise Refusal(f"An element in it has more than the limit of {MOST_OF_ONE_ELEMENT:,} attributes.")
        _limit_length(sum(map(len, attrs.values())))
        self._path.append(name.lower())
        if len(self._path) <= 4:
            self._begin({key.lower(): value for key, value in attrs.items()})

    def _begin(self, fields: Mapping[str, str]) -> None:
        match self._path:
            case ["grapevine"]:
                self.contents.version = number_in(fields.get("version", "").strip()) or self.contents.version
            case [root]:
                raise Refusal(f"{_NOT_GRAPEVINE} Its XML begins with <{short(one_line(root))}>, not <grapevine>.")
            case [_, kind]:
                self._record = self.contents.add(kind)
                self._record.fields |= fields
            case [_, _, "experience"]:
                self._record.fields |= {name: fields.get(name, "") for name in ("unspent", "earned")}
            case [_, _, "experience", "entry"]:
                self._record.history.append(Record("entry", dict(fields)))
            case [_, _, "traitlist"]:
                self._rows = self._record.lists.setdefault(fold(one_line(fields.get("name", ""))), [])
            case [_, _, "traitlist", "trait"]:
                self._rows.append(Row(fields.get("name", ""), fields.get("val", ""), fields.get("note", "")))

    def characters(self, content: str) -> None:
        if len(self._path) >= 3:
            self._text.write(content)
            _limit_length(self._text.tell())

    def endElement(self, name: str) -> None:
        if len(self._path) == 3:
            self._keep_text(self._path[-1], self._text.getvalue().strip())
            self._text = io.StringIO()
        self._path.pop()

    def _keep_text(self, name: str, text: str) -> None:
        fields = self._record.fields
        if text:
            fields[name] = f"{fields[name]}\n{text}" if name in fields else text
            _limit_length(len(fields[name]))
