"""The JSON Schema of levels, and looking things up in it."""

from functools import cache
from typing import Any, Protocol

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from game.ecs.parts import PARTS
from game.levels.models.pack import PackSpec
from game.levels.models.prefab import declared
from game.levels.problems import FieldPath
from game.levels.ruleset import Rulesets, bundled_library
from game.wording import listed

Schema = dict[str, Any]

SCHEMA_FILE = "tricade.schema.json"


class Form(Protocol):
    """A kind of file: one game's levels, or a pack's manifest."""

    @property
    def model(self) -> type[BaseModel]: ...


class _PackForm:
    model = PackSpec


PACK_FORM: Form = _PackForm()


@cache
def _models(*models: type[BaseModel]) -> Schema:
    _, schema = models_json_schema([(model, "validation") for model in models])
    definitions: Schema = schema["$defs"]
    return definitions


def level_schema(games: Rulesets) -> Schema:
    models: list[Any] = [PackSpec, *(game.model for game in games.values())]
    definitions: Schema = _for_editors(_models(*models), sorted(bundled_library(games)))
    for key, part in PARTS.items():
        forms = definitions["Prefab"]["properties"][key]["anyOf"]
        forms.append({"type": "boolean"})
        forms += [definitions[part.__name__]["properties"][f.name] for f in declared(part)[:1]]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Tricade level",
        "description": "A level of any of Tricade's games, or a pack.json.",
        # These two stop VS Code from underlining what the game accepts.
        "allowComments": True,
        "allowTrailingCommas": True,
        "type": "object",
        "required": ["format", "name"],
        "if": {"required": ["levels"]},
        "then": {"$ref": "#/definitions/PackSpec"},
        "else": {"required": ["game"]},
        "properties": {"game": {"description": "Which game it is for.", "enum": list(games)}},
        "allOf": [
            {
                "if": {"properties": {"game": {"const": name}}, "required": ["game"]},
                "then": {"$ref": f"#/definitions/{game.model.__name__}"},
            }
            for name, game in games.items()
        ],
        "definitions": definitions,
    }


def schema_at(game: Form, path: FieldPath) -> Schema:
    """What may be written at a path, with references followed and "or null" left out."""
    schema = _plain(game, {"$ref": game.model.__name__})
    for part in path:
        if isinstance(part, int):
            inner = schema.get("items") or schema.get("prefixItems", [{}])[0]
        else:
            inner = schema.get("properties", {}).get(part) or schema.get("additionalProperties")
        schema = _plain(game, inner or {})
    return schema


def allowed(schema: Schema) -> str:
    """What a schema permits, in words."""
    if choices := schema.get("enum"):
        return listed([f"`{choice}`" for choice in choices], "or")
    kind = schema.get("type", "string")
    if kind in ("integer", "number"):
        noun = "a whole number" if kind == "integer" else "a number"
        least, most = schema.get("minimum"), schema["maximum"]
        if least == most:
            return f"{most:,}"
        if least is None:
            return f"{noun} above {schema['exclusiveMinimum']:,}, up to {most:,}"
        return f"{noun} from {least:,} to {most:,}"
    if pair := schema.get("prefixItems"):
        return f"a list of two in [ ], each {allowed(pair[0])}"
    words = {
        "array": "a list in [ ]",
        "object": "keys and values in { }",
        "boolean": "true or false",
    }
    return words.get(kind, "text in quotes")


def _plain(game: Form, schema: Schema) -> Schema:
    rest = {key: value for key, value in schema.items() if key not in ("anyOf", "$ref")}
    if "anyOf" in schema:
        return _plain(game, schema["anyOf"][0]) | rest
    if "$ref" in schema:
        return dict(_models(game.model)[schema["$ref"].rpartition("/")[2]]) | rest
    return schema


def _for_editors(node: Any, prefabs: list[str]) -> Any:
    """Rewrite as draft 7, the newest that VS Code fully supports, and suggest prefabs' names."""
    if isinstance(node, list):
        return [_for_editors(each, prefabs) for each in node]
    if not isinstance(node, dict):
        return node
    result = {key: _for_editors(value, prefabs) for key, value in node.items()}
    if result.get("default", "") is None:
        del result["default"]
    if result.pop("x-prefab", False):
        result["examples"] = prefabs
    if "prefixItems" in result:
        result["items"] = result.pop("prefixItems")
    if reference := result.pop("$ref", None):
        # Draft 7 ignores whatever stands beside a reference.
        result["allOf"] = [{"$ref": reference.replace("$defs", "definitions")}]
    return result
