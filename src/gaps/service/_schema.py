"""Turns the protocol's types into JSON Schema, and checks plain data against that schema.

The same schema checks requests, fills the OpenAPI document and makes the page's types. It is
written on the standard library, since the service also runs in a browser.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from types import NoneType, UnionType
from typing import (
    Annotated,
    Final,
    Literal,
    NotRequired,
    TypeAlias,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

REFERENCE: Final = "#/components/schemas/"

Schema = TypedDict(
    "Schema",
    {
        "$ref": str,
        "type": str,
        "enum": list[object],
        "anyOf": list["Schema"],
        "items": "Schema",
        "properties": dict[str, "Schema"],
        "required": list[str],
        "additionalProperties": "Schema | bool",
        "minimum": int,
        "maximum": int,
        "maxLength": int,
        "maxItems": int,
        "pattern": str,
    },
    total=False,
)
TypeHint: TypeAlias = object

_TYPE_NAMES: Final = {str: "string", int: "integer", float: "number", bool: "boolean"}
_PYTHON_TYPES: Final[dict[str, tuple[type, ...]]] = {
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (NoneType,),
    "array": (list, tuple),
    "object": (dict,),
}
# JSON can spell half a character, which no encoding can write.
_SURROGATE: Final = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, eq=False)
class Limits:
    """In `Annotated`: keywords of JSON Schema that narrow the type."""

    keywords: Schema


class Partial:
    """In `Annotated`: any of the record's fields may be left out."""


@dataclass
class Schemas:
    """The schemas of some types. `definitions` has one for each record that they name."""

    open_records: tuple[TypeHint, ...] = ()
    """Those that may have fields beyond the declared ones."""
    definitions: dict[str, Schema] = field(default_factory=dict)

    def schema(self, hint: TypeHint) -> Schema:
        """The JSON Schema of a type. A record is entered in `definitions`, and referred to."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            inner, mark = self.schema(arguments[0]), arguments[1]
            if mark is Partial:
                return {**self._resolved(inner), "required": []}
            keywords: Schema = mark.keywords
            return {**inner, **keywords}
        if origin is Literal:
            return {"enum": list(arguments)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.schema(each) for each in arguments]}
        if origin in (list, tuple):
            return {"type": "array", "items": self.schema(arguments[0])}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.schema(arguments[1])}
        assert isinstance(hint, type), hint
        if is_typeddict(hint) or is_dataclass(hint):
            return self._record(hint)
        return {"type": "null" if hint is NoneType else _TYPE_NAMES[hint]}

    def _record(self, record: type) -> Schema:
        if record.__name__ not in self.definitions:
            definition: Schema = {"type": "object"}
            # Entered before its fields, which may name it again.
            self.definitions[record.__name__] = definition
            hints = get_type_hints(record, include_extras=True)
            # Stored data must have every field of a dataclass, even one with a default.
            required = vars(record).get("__required_keys__", hints)
            definition["properties"] = {
                name: self.schema(hint if name in required else _without_not_required(hint))
                for name, hint in hints.items()
            }
            definition["required"] = [name for name in hints if name in required]
            definition["additionalProperties"] = record in self.open_records
        return {"$ref": REFERENCE + record.__name__}

    def _resolved(self, schema: Schema) -> Schema:
        """The definition that `schema` refers to, or `schema` itself if it is no reference."""
        if "$ref" not in schema:
            return schema
        return self.definitions[schema["$ref"].removeprefix(REFERENCE)]

    def misfit(self, value: object, hint: TypeHint) -> str | None:
        """The path to a part of `value` that does not fit, such as `.changes.theme`."""
        return self._misfit(value, self.schema(hint))

    def _misfit(self, value: object, schema: Schema) -> str | None:
        """As `misfit`, for a schema. The path is empty if `value` itself is at fault."""
        schema = self._resolved(schema)
        if "anyOf" in schema:
            misfits = [self._misfit(value, each) for each in schema["anyOf"]]
            return None if None in misfits else max(map(str, misfits), key=len)
        if "enum" in schema:
            return None if value in schema["enum"] else ""
        if type(value) not in _PYTHON_TYPES[schema["type"]] or not _within(value, schema):
            return ""
        if isinstance(value, dict):
            return self._misfit_in_fields(value, schema)
        if isinstance(value, list | tuple):
            misfits = [self._misfit(each, schema["items"]) for each in value]
            return next((each for each in misfits if each is not None), None)
        return None

    def _misfit_in_fields(self, value: Mapping[str, object], schema: Schema) -> str | None:
        for name in schema.get("required", ()):
            if name not in value:
                return f".{name}"
        for name, part in value.items():
            wanted = schema.get("properties", {}).get(name, schema["additionalProperties"])
            if wanted is False:
                return f".{name}"
            if wanted is not True and (path := self._misfit(part, wanted)) is not None:
                return f".{name}{path}"
        return None


def _without_not_required(hint: TypeHint) -> TypeHint:
    return get_args(hint)[0] if get_origin(hint) is NotRequired else hint


def _within(value: object, schema: Schema) -> bool:
    """Whether `value` keeps to the schema's limits on length, pattern and size."""
    if isinstance(value, str):
        return (
            len(value) <= schema.get("maxLength", len(value))
            and ("pattern" not in schema or re.fullmatch(schema["pattern"], value) is not None)
            and not _SURROGATE.search(value)
        )
    if isinstance(value, int | float):
        # NaN fails both comparisons.
        return schema.get("minimum", value) <= value <= schema.get("maximum", value)
    return not isinstance(value, list) or len(value) <= schema.get("maxItems", len(value))
