"""Values as YAML that a person might have typed: short ones on one line, text quoted where it must be."""

import re
from typing import Any

import yaml

_TAG = "tag:yaml.org,2002:"
_LINE = 90
_NO_LIMIT = 10**9


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """A list is indented under its key."""
        super().increase_indent(flow, False)


def inline(value: Any) -> str:
    """Safe anywhere, even between brackets."""
    return _serialise(node_of([value], flow=True)).strip()[1:-1]


def block(value: Any) -> str:
    """One key or one entry on each line, with no final line break."""
    node = node_of(value)
    if isinstance(node, yaml.CollectionNode):
        node.flow_style = False
    return _serialise(node).rstrip("\n")


def node_of(value: Any, *, flow: bool = False) -> yaml.Node:
    if not isinstance(value, dict | list):
        return _scalar(value)
    flow = flow or _fits_a_line(value)
    if isinstance(value, list):
        return yaml.SequenceNode(f"{_TAG}seq", [node_of(item, flow=flow) for item in value], flow_style=flow)
    pairs = [(_scalar(key, key=True), node_of(inner, flow=flow)) for key, inner in value.items()]
    return yaml.MappingNode(f"{_TAG}map", pairs, flow_style=flow)


def _fits_a_line(value: dict[str, Any] | list[Any]) -> bool:
    if isinstance(value, list):
        return not any(isinstance(item, dict) for item in value) and len(inline(value)) <= _LINE
    return all(map(_fits_a_line, (v for v in value.values() if isinstance(v, dict | list)))) and (
        len(inline(value)) <= _LINE
    )


def _scalar(value: str | None, *, key: bool = False) -> yaml.Node:
    if value is None:
        return yaml.ScalarNode(f"{_TAG}null", "null")
    tag = "str"
    if re.fullmatch(r"[-+]?(0|[1-9][0-9]*)", value):
        tag = "int"
    elif re.fullmatch(r"(0|[1-9][0-9]*)\.[0-9]+", value):
        tag = "float"
    elif value in ("true", "false"):
        tag = "bool"
    elif key and value == "<<":
        tag = "merge"
    return yaml.ScalarNode(_TAG + tag, value, style=None if value.isprintable() else '"')


def _serialise(node: yaml.Node) -> str:
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_NO_LIMIT))
