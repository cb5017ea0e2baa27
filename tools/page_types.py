"""Writes the page's types from the table's protocol: python -m tools.page_types"""

import json
from pathlib import Path
from typing import Final

import gaps
from gaps.table import protocol
from gaps.table._shapes import REFERENCE, Schema, Shapes

TYPES_FILE: Final = Path(gaps.__file__).parent / "page/js/types.d.ts"

_ALIASES: Final = ("Request", "Cells", "Offer", "Mark")


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return schema["$ref"].removeprefix(REFERENCE)
    if "anyOf" in schema:
        return " | ".join(map(_type, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "items" in schema:
        return f"Array<{_type(schema['items'])}>"
    if "properties" in schema:
        return f"{{ {' '.join(_fields(schema))} }}"
    if isinstance(values := schema.get("additionalProperties"), dict):
        return f"Record<string, {_type(values)}>"
    return "number" if schema["type"] == "integer" else schema["type"]


def _fields(record: Schema) -> list[str]:
    fields = [
        f"{name}{'' if name in record['required'] else '?'}: {_type(schema)};"
        for name, schema in record["properties"].items()
    ]
    return [*fields, "[field: string]: unknown;"] if record["additionalProperties"] else fields


def page_types() -> str:
    shapes = Shapes(protocol.SHAPES.open_records)
    shapes.schema(protocol.Reply)
    lines = ["// Made from gaps/table/protocol.py by `python -m tools.page_types`. Do not edit."]
    for name in _ALIASES:
        lines.append(f"export type {name} = {_type(shapes.schema(getattr(protocol, name)))};")
    for name, record in sorted(shapes.definitions.items()):
        lines += [f"export interface {name} {{", *(f"  {each}" for each in _fields(record)), "}"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TYPES_FILE.write_text(page_types(), encoding="utf-8", newline="\n")
