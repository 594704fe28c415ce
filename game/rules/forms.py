"""Forms, whose fields are YAML keys, and the kinds of value that they all use.

Validators find the ruleset's tables in the validation context. A form must read back its own JSON, since
that is what a save keeps.
"""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from game.rules.dice import Dice

Name = Annotated[str, Field(min_length=1, max_length=80)]
Score = Annotated[int, Field(ge=0, le=999)]
Bonus = Annotated[int, Field(ge=-999, le=999)]
Roll = Annotated[
    Dice,
    PlainValidator(lambda written: Dice.parse(str(written))),
    PlainSerializer(str, return_type=str),
    WithJsonSchema({"type": ["string", "integer"], "examples": ["1d6+2"]}),
]


class Form(BaseModel):
    """Anything that is written in a file: its fields are the YAML keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def __getstate__(self) -> dict[Any, Any]:
        """A pickle leaves behind what has been worked out from the fields."""
        return super().__getstate__() | {
            "__dict__": {name: vars(self)[name] for name in type(self).model_fields}
        }

    def to_json(self) -> str:
        """The form as JSON, every field spelled out so that later defaults cannot change it."""
        return self.model_dump_json(by_alias=True)


def named_fields(written: Any) -> dict[str, Any] | None:
    """An entry's fields, even if it is a name alone. None without a name, which the form then reports."""
    fields = {"name": written} if isinstance(written, str) else written
    return fields if isinstance(fields, dict) and isinstance(fields.get("name"), str) else None


class Named(Form):
    """A form that may be written as its name alone."""

    name: Name

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, written: Any) -> Any:
        return named_fields(written) or written


def forms_in(
    value: object, path: tuple[str | int, ...] = ()
) -> Iterator[tuple[BaseModel, tuple[str | int, ...]]]:
    """Every form inside a sheet or a table, with the way down to it."""
    if isinstance(value, BaseModel):
        yield value, path
        for name, info in type(value).model_fields.items():
            if (inner := getattr(value, name)) and isinstance(inner, (dict, tuple, BaseModel)):
                yield from forms_in(inner, (*path, info.alias or name))
    elif isinstance(value, dict | tuple) and not isinstance(value, Dice):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from forms_in(inner, (*path, key))
