"""Edits YAML text where its values differ, and leaves every other character as it was typed."""

import re
from difflib import SequenceMatcher
from typing import Any

from game.content.forms.field_shapes import FieldShape
from game.content.forms.vocabulary import match_word
from game.content.yaml_editing.formatting import block, inline
from game.content.yaml_editing.spans import TextSpan, spans_of, token_after, token_before

SpanPath = tuple[int, ...]
"""A part of the text, by its index among each parent's children. Unlike an offset, it outlasts edits."""
_BOM = "\ufeff"


class YamlEditor:
    def __init__(self, text: str) -> None:
        self._bom = _BOM * text.startswith(_BOM)
        self.text = text.removeprefix(_BOM)
        self._root = spans_of(self.text)
        self._newline = found[0] if (found := re.search(r"\r\n|\r|\n", text)) else "\n"

    @property
    def source(self) -> str:
        """The text as it should be saved, with the byte-order mark if it had one."""
        return self._bom + self.text

    def update(self, before: Any, after: Any, shape: FieldShape, path: SpanPath = ()) -> None:
        """`before` is what the text says there, with fields under their right names."""
        if before == after:
            return
        self._detach_aliases([self._at(path)])
        span = self._at(path)
        if isinstance(before, dict) and isinstance(after, dict) and after and span.type == "mapping":
            self._update_mapping(before, after, shape, path)
        elif isinstance(before, list) and isinstance(after, list) and before and after:
            self._update_list(before, after, shape.item or shape, path)
        else:
            self._replace(path, after)

    def _update_mapping(
        self, before: dict[str, Any], after: dict[str, Any], shape: FieldShape, path: SpanPath
    ) -> None:
        gone = [name for name in before if name not in after]
        # A field that comes from a merge key cannot be removed, so the key goes and the rest is written out.
        unmerging = gone and self._key_index(path, "<<", shape) is not None
        for name, value in after.items():
            if (index := self._key_index(path, name, shape)) is not None:
                self.update(before.get(name), value, shape.fields[name], (*path, index + 1))
            elif unmerging or before.get(name) != value:
                self._insert(path, len(self._at(path).children), {name: value})
        for name in [*gone, "<<"] if unmerging else gone:
            if (index := self._key_index(path, name, shape)) is not None:
                self._remove(path, index, index + 1)

    def _update_list(self, before: list[Any], after: list[Any], shape: FieldShape, path: SpanPath) -> None:
        span = self._at(path)
        if span.type in ("scalar", "alias"):
            self._replace(path, after)
            return
        if span.type == "mapping":
            # A lone entry has no dash.
            if len(after) == 1:
                self.update(before[0], after[0], shape, path)
                return
            self._wrap_in_list(span)
        indexes = [index for index, item in enumerate(self._at(path).children) if not item.blank]
        changes = SequenceMatcher(None, list(map(repr, before)), list(map(repr, after)), autojunk=False)
        # From the end, so that the indexes still to be used hold; adding first, so that no block is empty.
        for _, first, last, new_first, new_last in reversed(changes.get_opcodes()):
            shared = min(last - first, new_last - new_first)
            for item in reversed(after[new_first + shared : new_last]):
                self._insert(path, indexes[last - 1] + 1 if last else 0, [item])
            for index in reversed(indexes[first + shared : last]):
                self._remove(path, index, index)
            for step in range(shared):
                self.update(
                    before[first + step], after[new_first + step], shape, (*path, indexes[first + step])
                )

    # Single edits

    def _replace(self, path: SpanPath, value: Any) -> None:
        self._detach_aliases(list(self._at(path).walk()))
        span, parent = self._at(path), self._at(path[:-1])
        if not path:
            self._write(span.start, span.end, block(value))
        elif parent.type == "mapping" and parent.block and (span.block or _needs_block(value)):
            self._replace_under_key(parent.children[path[-1] - 1], span, value)
        elif parent.type == "list" and parent.block and isinstance(value, dict):
            dash = token_before(self.text, span.start, "-")
            self._write(dash, span.end, self._indented(block([value]), dash))
        elif (
            parent.type == "mapping"
            and ":" not in self.text[(key := parent.children[path[-1] - 1]).end : span.start]
        ):
            self._write(key.end, key.end, f": {inline(value)}")
        else:
            self._write(span.start, span.end, " " * (span.start == span.end) + inline(value))

    def _replace_under_key(self, key: TextSpan, span: TextSpan, value: Any) -> None:
        """A comment on the key's own line stays there."""
        colon = token_after(self.text, key.end, ":") + 1
        line_end = self._line_end(colon)
        if span.end <= line_end:
            comment, end = self.text[span.end : line_end], line_end
        else:
            found = re.search(r"\s+#.*", self.text[colon : min(line_end, max(colon, span.start))])
            comment, end = found[0] if found else "", self._line_end(span.end)
        if _needs_block(value):
            self._write(colon, end, comment + self._indented("\n" + block(value), key.start, 2))
        else:
            self._write(colon, end, f" {inline(value)}{comment}")

    def _insert(self, path: SpanPath, index: int, addition: dict[str, Any] | list[Any]) -> None:
        """`addition` holds the one pair or entry that is to have that index."""
        span = self._at(path)
        if not span.block:
            text = inline(addition)[1:-1]
            if index:
                self._write(end := span.children[index - 1].end, end, f", {text}")
            else:
                at = span.children[0].start if span.children else span.end - 1
                self._write(at, at, text + ", " * bool(span.children))
        elif index:
            end = self._line_end(span.children[index - 1].end)
            self._write(end, end, self._indented("\n" + block(addition), self._item_start(span, 0)))
        else:
            first = self._item_start(span, 0)
            self._write(first, first, self._indented(block(addition) + "\n", first))

    def _remove(self, path: SpanPath, first: int, last: int) -> None:
        self._detach_aliases(
            [part for child in self._at(path).children[first : last + 1] for part in child.walk()]
        )
        span = self._at(path)
        start, end = self._item_start(span, first), span.children[last].end
        if not span.block:
            if last + 1 < len(span.children):
                end = token_after(self.text, end, ",") + 1
                end += len(self.text[end:]) - len(self.text[end:].lstrip(" "))
            elif first:
                comma = token_before(self.text, start, ",")
                start = start if "#" in self.text[comma:start] else comma
            self._write(start, end, "")
        elif self.text[self._line_start(start) : start].strip() or not self._line_start(start):
            # It shares its line with a dash, or opens the file: what follows moves up.
            end = self._line_end(end)
            self._write(start, len(self.text) - len(self.text[end:].lstrip()), "")
        else:
            above = len(self.text[: self._line_start(start)].removesuffix("\n").removesuffix("\r"))
            self._write(above, self._line_end(end), "")

    def _wrap_in_list(self, lone: TextSpan) -> None:
        start, end = lone.children[0].start if lone.block else lone.start, lone.end
        typed = self.text[start:end]
        indented = "- " + typed.replace(self._newline, self._newline + "  ")
        self._write(start, end, indented if lone.block else f"[{typed}]")

    def _detach_aliases(self, changing: list[TextSpan]) -> None:
        """Replace each alias of a part that is about to change with a copy of that part as it is."""
        text = self.text
        for alias in reversed([span for span in self._root.walk() if span.target in changing]):
            text = text[: alias.start] + inline(alias.value) + text[alias.end :]
        if text != self.text:
            self._write(0, len(self.text), text)

    def _write(self, start: int, end: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self._root = spans_of(self.text)

    # Finding things

    def _at(self, path: SpanPath) -> TextSpan:
        span = self._root
        for index in path:
            span = span.children[index]
        return span

    def _key_index(self, path: SpanPath, name: str, shape: FieldShape) -> int | None:
        """Of the key that means `name`, in whatever language it was typed."""
        keys = [match_word(key.text.strip(), ["<<", *shape.fields]) for key in self._at(path).children[::2]]
        return 2 * keys.index(name) if name in keys else None

    def _item_start(self, span: TextSpan, index: int) -> int:
        """Where a pair or an entry starts, its dash included."""
        start = span.children[index].start
        dashed = span.block and span.type == "list"
        return token_before(self.text, start, "-") if dashed else start

    def _line_start(self, at: int) -> int:
        return max(self.text.rfind(sign, 0, at) for sign in "\r\n") + 1

    def _line_end(self, at: int) -> int:
        return at + len(re.split(r"[\r\n]", self.text[at:], maxsplit=1)[0])

    def _indented(self, lines: str, under: int, more: int = 0) -> str:
        """Every line but the first is brought to the column of `under`."""
        return lines.replace("\n", self._newline + " " * (under - self._line_start(under) + more))


def _needs_block(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
