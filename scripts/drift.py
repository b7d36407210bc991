"""Compares openapi/ with another OpenAPI document, such as an upstream spec or a server's /openapi.json.

Exits with 1 if a client generated from openapi/ would break against it, and with 2 if it cannot be compared.
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import httpx
from api_client import METHODS, Json, load_specs, resolve
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Shape:
    """What a schema allows. No types means any type, and no values any value."""

    types: set[str] = field(default_factory=set)
    values: set[str] = field(default_factory=set)
    parts: dict[str, "Shape"] = field(default_factory=dict)
    required: set[str] = field(default_factory=set)
    has_default: bool = False


def shape_of(document: Json, schema: Json | bool, within: tuple[str, ...] = ()) -> Shape:
    """A schema's shape. Null is left out of it, since the client takes null as absent and never sends it."""
    if not isinstance(schema, dict) or schema.get("$ref") in within:
        return Shape()
    within += (schema["$ref"],) if "$ref" in schema else ()
    schema = resolve(document, schema)
    types = schema.get("type", [])
    values = [schema["const"]] if "const" in schema else schema.get("enum", [])
    parts = {f".{name}": part for name, part in schema.get("properties", {}).items()}
    parts |= {label: schema[key] for key, label in (("items", "[]"), ("additionalProperties", "{}")) if key in schema}
    own = Shape(
        ({types} if isinstance(types, str) else set(types)) - {"null"},
        {str(value) for value in values if value is not None},
        {name: shape_of(document, part, within) for name, part in parts.items() if isinstance(part, dict)},
        {f".{name}" for name in schema.get("required", ())},
        schema.get("default") is not None,
    )
    options = [option for option in schema.get("oneOf", []) + schema.get("anyOf", []) if option.get("type") != "null"]
    shapes = [own, *(shape_of(document, part, within) for part in schema.get("allOf", ()))]
    return combine([*shapes, combine([shape_of(document, option, within) for option in options], any_of=True)])


def combine(shapes: list[Shape], *, any_of: bool = False) -> Shape:
    """One shape for several. Of alternatives, only what all of them require is required."""
    merged = Shape()
    for shape in shapes:
        merged.types |= shape.types
        merged.values |= shape.values
        merged.required |= shape.required
        merged.has_default |= shape.has_default
        for name, part in shape.parts.items():
            merged.parts[name] = combine([merged.parts[name], part], any_of=any_of) if name in merged.parts else part
    if any_of:
        merged.required.intersection_update(*(shape.required for shape in shapes))
    return merged


def operations_of(document: Json) -> dict[str, tuple[str, Shape, Shape]]:
    """Each operation's title, request and success, by a key that ignores a /v1 prefix and path parameters' names."""

    def body_of(message: Json) -> Shape:
        media = message.get("content", {}).values()
        return combine([shape_of(document, each.get("schema", {})) for each in media], any_of=True)

    found = {}
    for path, item in document["paths"].items():
        for method in (method for method in METHODS if method in item):
            operation, request = item[method], Shape({"object"})
            parameters = [
                resolve(document, each) for each in item.get("parameters", []) + operation.get("parameters", [])
            ]
            inputs = {
                f"{each['in']} {each['name']}": (each, shape_of(document, each.get("schema", {})))
                for each in parameters
                if each["in"] != "path"
            }
            if body := resolve(document, operation.get("requestBody", {})):
                inputs["request"] = (body, body_of(body))
            request.parts = {name: shape for name, (_, shape) in inputs.items()}
            request.required = {name for name, (written, _) in inputs.items() if written.get("required")}
            successes = [each for status, each in operation.get("responses", {}).items() if str(status)[0] == "2"]
            response = combine([body_of(resolve(document, each)) for each in successes])
            key = f"{method} {re.sub(r'{[^}]*}', '{}', path.removeprefix('/v1'))}"
            found[key] = (f"{method.upper()} {path}", request, response)
    return found


def compare(ours: Shape, theirs: Shape, place: str, *, sent: bool) -> Iterator[tuple[bool, str]]:
    """Each difference, and whether it breaks a client that sends `ours` (if `sent`) or expects it."""
    if not (ours.types and theirs.types):
        return
    if ours.types != theirs.types:
        given, taken = (ours.types, theirs.types) if sent else (theirs.types, ours.types)
        as_text = place.startswith(("query ", "header ")) and not {"array", "object"} & (given | taken)
        fits = as_text or given <= (taken | {"integer"} if "number" in taken else taken)
        yield not fits, f"changed {place}: {'|'.join(sorted(ours.types))} is now {'|'.join(sorted(theirs.types))}"
        if not fits:
            return
    if ours.values and theirs.values:
        if lost := ours.values - theirs.values:
            yield sent, f"changed {place}: no longer allows {', '.join(sorted(lost))}"
        if gained := theirs.values - ours.values:
            yield False, f"changed {place}: also allows {', '.join(sorted(gained))}"
    if place and not theirs.parts:  # A free-form object says nothing of its fields.
        return
    for name in sorted(ours.parts.keys() | theirs.parts.keys()):
        inner, needed, theirs_needed = place + name, name in ours.required, name in theirs.required
        if name not in ours.parts:
            yield sent and theirs_needed, f"added {inner}{', required' if sent and theirs_needed else ''}"
        elif name not in theirs.parts:
            yield sent or needed, f"removed {inner}"
        else:
            if sent and theirs_needed and not needed:
                yield True, f"changed {inner}: now required"
            elif not sent and needed and not theirs_needed and not theirs.parts[name].has_default:
                # The client reads a missing list as an empty one.
                yield (
                    not ours.parts[name].has_default and ours.parts[name].types != {"array"},
                    f"changed {inner}: may now be missing",
                )
            yield from compare(ours.parts[name], theirs.parts[name], inner, sent=sent)


def drift(specs: dict[str, Json], document: Json) -> tuple[list[str], dict[tuple[bool, str], list[str]]]:
    """The APIs that the document covers, and each difference with the operations that it is in."""
    theirs = operations_of(document)
    apis = {api: operations_of(spec) for api, spec in specs.items()}
    # One route in common, such as /ping or /metrics, does not make it the same API.
    covered = [api for api, operations in apis.items() if len(operations.keys() & theirs.keys()) > 1]
    ours = {key: operation for api in covered for key, operation in apis[api].items()}
    found = defaultdict(list)
    for key in sorted(theirs.keys() - ours.keys()):
        found[False, "added operation"].append(theirs[key][0])
    for key, (title, request, response) in ours.items():
        if key not in theirs:
            found[True, "removed operation"].append(title)
            continue
        _, their_request, their_response = theirs[key]
        for change in (
            *compare(request, their_request, "", sent=True),
            *compare(response, their_response, "response", sent=False),
        ):
            found[change].append(title)
    return covered, found


def read(source: str) -> Json:
    """The OpenAPI document in a file or at a URL, as YAML or JSON."""
    if source.startswith(("http://", "https://")):
        text = httpx.get(source, follow_redirects=True, timeout=30).raise_for_status().text
    else:
        text = Path(source).expanduser().read_text(encoding="utf-8")
    document = YAML(typ="safe").load(text)
    if not (isinstance(document, dict) and "openapi" in document and "paths" in document):
        raise ValueError("it is not an OpenAPI 3 document")
    return document


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spec", help="a file or URL")
    source = parser.parse_args().spec
    if not source:
        parser.error("name the document: make drift SPEC=<file or URL>")
    try:
        covered, found = drift(load_specs(ROOT), read(source))
    except (OSError, ValueError, YAMLError, httpx.HTTPError) as error:
        parser.error(f"cannot compare with {source}: {error}")
    if not covered:
        parser.error(f"{source} describes none of the APIs in openapi/")
    for (breaking, change), operations in sorted(found.items()):
        print(f"{'BREAKING ' if breaking else ''}{change}", *operations, sep="\n    ")
    count = sum(len(operations) for (breaking, _), operations in found.items() if breaking)
    print(f"Compared with {', '.join(covered)}: {sum(map(len, found.values()))} difference(s), {count} breaking")
    sys.exit(bool(count))


if __name__ == "__main__":
    main()
