"""A JSON Schema of encounters and party files, so that a text editor completes their YAML.

It offers every field and word, and refuses only wrong shapes: files may also use French names and
any letter case, which `check` alone can judge.
"""

import json
from dataclasses import replace
from typing import Any

from game.catalogue import Catalogue
from game.content.creatures.bestiary import Bestiary, StartState
from game.content.creatures.portraits import shipped_portraits
from game.content.forms.field_shapes import FieldShape, shape_of
from game.content.forms.reader import Reader
from game.content.loading import EncounterHeader, read_ruleset
from game.content.objectives import ObjectiveEntries
from game.rules.creature import USUAL_SIDES
from game.rules.rulesets import DEFAULT, ruleset_names

SCHEMA_FILE = "escarmouche.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
"""How a YAML file tells an editor where its schema is."""
Schema = dict[str, Any]


def schema_text(rules: str | None = None, language: str = "en") -> str:
    """For one ruleset or, without `rules`, for whichever a file names."""
    names, translate = [rules] if rules else ruleset_names(), Catalogue(language)
    header = dict(shape_of(EncounterHeader).fields) | {"rules": FieldShape(words=tuple(names))}
    header["objectives"] = FieldShape(item=shape_of(ObjectiveEntries))
    schema = _describe(FieldShape(fields=header), translate)
    definitions = {name: _of_ruleset(name, translate) for name in names}
    chosen: Schema = {"$ref": f"#/definitions/{rules or DEFAULT}"}
    for name in names[1:]:
        asked = {"type": "object", "properties": {"rules": {"const": name}}, "required": ["rules"]}
        chosen = {"if": asked, "then": {"$ref": f"#/definitions/{name}"}, "else": chosen}
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Escarmouche",
        "type": ["object", "array"],
        "properties": schema["properties"],
        "allOf": [chosen],
        "definitions": definitions,
    }
    return json.dumps(whole, indent=1) + "\n"


def _of_ruleset(name: str, translate: Catalogue) -> Schema:
    rules = read_ruleset(Reader(), name)
    kinds = tuple(Bestiary(rules).kinds())
    fields = {**shape_of(rules.sheet_form).fields, **shape_of(StartState).fields}
    offered = {"kind": kinds, "side": USUAL_SIDES, "portrait": shipped_portraits()}
    fields |= {key: FieldShape(words=words) for key, words in offered.items()}
    parts = {
        "options": shape_of(rules.options_form),
        "tables": replace(shape_of(rules.tables_form), text=True),
    }
    own = {"$ref": f"#/definitions/{name}/definitions/creature"}
    return {
        "definitions": {"creature": _describe(FieldShape(words=kinds, fields=fields), translate)},
        "properties": _describe(FieldShape(fields=parts), translate)["properties"]
        | {"creatures": {"anyOf": [{"type": "array", "items": own}, own]}},
        # A party file may be a bare list.
        "items": own,
    }


def _describe(shape: FieldShape, translate: Catalogue) -> Schema:
    """Anything may be left blank, and any scalar may be typed as text: `55%`, `oui`."""
    if shape.item:
        # A lone entry needs no dash.
        entry = _describe(shape.item, translate)
        return {"anyOf": [{"type": "array", "items": entry}, entry]}
    types = ["null"]
    schema: Schema = {}
    if shape.number or shape.text or shape.words or shape.named or shape.shorthand:
        types += ["string", "number"]
    # Other readers of YAML take the name `No` for a boolean.
    if shape.boolean or shape.text or shape.named:
        types += ["boolean", "string"]
    if shape.words:
        schema["anyOf"] = [{"enum": list(shape.words)}, {}]
    if shape.fields:
        types.append("object")
        schema["properties"] = {
            name: {"title": translate.messages.get(f"field.{name}", name)} | _describe(inner, translate)
            for name, inner in shape.fields.items()
        }
    if shape.row:
        types.append("object")
        schema["additionalProperties"] = _describe(shape.row, translate)
    return {"type": sorted(set(types))} | schema
