"""Renders generated/opensandbox_api from openapi/, with openapi-python-client and our templates."""

import contextlib
import copy
import io
import keyword
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from openapi_python_client import Project
from openapi_python_client.config import Config, ConfigFile, MetaType
from openapi_python_client.parser import GeneratorData
from openapi_python_client.parser.errors import GeneratorError
from openapi_python_client.strings import snake_case
from ruamel.yaml import YAML

OUTPUT = Path("generated/opensandbox_api")
METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
LIMITS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "uniqueItems", "pattern", "x-message")
SCALARS = {
    "String": "str",
    "Uuid": "str",
    "Int": "int",
    "Float": "float",
    "Boolean": "bool",
    "Date": "date",
    "DateTime": "datetime",
    "File": "bytes | IOBase",
    "None": "None",
    "Any": "Any",
}

Json = dict[str, Any]


def load_specs(root: Path) -> dict[str, Json]:
    """Each file of openapi/ by its API's name. All get the components of all, so that every `$ref` is local."""
    specs = {
        path.stem: YAML(typ="safe").load(re.sub(r"\w+\.yaml#/", "#/", path.read_text(encoding="utf-8")))
        for path in sorted((root / "openapi").glob("*.yaml"))
    }
    components: Json = {}
    for api, spec in specs.items():
        for kind, entries in spec.get("components", {}).items():
            for name, entry in entries.items():
                if components.setdefault(kind, {}).setdefault(name, entry) != entry:
                    raise SystemExit(f"openapi/{api}.yaml: {kind}/{name} is already defined in another file")
    for api, spec in specs.items():
        for kind, name in re.findall(r"#/components/(\w+)/(\w+)", repr(spec)):
            if name not in components.get(kind, {}):
                raise SystemExit(f"openapi/{api}.yaml: no file defines {kind}/{name}")
    return {api: {**spec, "components": components} for api, spec in specs.items() if spec["paths"]}


def resolve(document: Json, node: Json) -> Json:
    """The target of a `$ref`, with the keywords beside the `$ref` on top."""
    if "$ref" not in node:
        return node
    reference = re.fullmatch("#/components/([^/]+)/([^/]+)", node["$ref"])
    target = reference and document.get("components", {}).get(reference[1], {}).get(reference[2])
    if target is None:
        raise ValueError(f"{node['$ref']} is not among the document's own components")
    return resolve(document, target) | {key: value for key, value in node.items() if key != "$ref"}


def merge(specs: dict[str, Json]) -> Json:
    """One document, so that shared schemas become one class. The API's name is each operation's tag and path prefix."""
    paths = {
        f"/{api}{path}": {key: {**value, "tags": [api]} if key in METHODS else value for key, value in item.items()}
        for api, spec in specs.items()
        for path, item in spec["paths"].items()
    }
    return {**next(iter(specs.values())), "paths": paths}


class Python:
    """Spells the generator's parsed properties and endpoints as Python, for the templates.

    The stock templates make a class of every enum and free-form object. Here those are Literal types and plain dicts.
    """

    def __init__(self, document: Json, data: GeneratorData) -> None:
        self.document = document
        self.objects = {model.class_info.name: model for model in data.models}
        self.models = [model for model in data.models if model.required_properties or model.optional_properties]
        self.classes = {model.class_info.name for model in self.models}

    def annotation(self, prop: Any, *, argument: bool = False) -> str:
        """The type of a property. An argument's type is as wide as sending allows."""
        kind = type(prop).__name__.removesuffix("Property")
        if kind == "Model":
            name = prop.class_info.name
            if name in self.classes:
                return f"models.{name}"
            values = self.objects[name].additional_properties
            return f"{'Mapping' if argument else 'dict'}[str, {self.annotation(values) if values else 'Any'}]"
        if kind == "List":
            inner = self.annotation(prop.inner_property)
            # A str is a Sequence[str], and would go unnoticed where a list of them is meant.
            return f"{'Sequence' if argument and inner != 'str' else 'list'}[{inner}]"
        if kind == "Union":
            members = dict.fromkeys(self.annotation(inner, argument=argument) for inner in prop.inner_properties)
            return " | ".join(sorted(members, key=lambda member: member == "None"))
        if kind == "LiteralEnum":
            return f"Literal[{', '.join(sorted(map(literal, prop.values)))}]"
        if kind == "Const":
            return f"Literal[{literal(prop.value.raw_value)}]"
        return SCALARS[kind]

    def properties(self, schema: Json) -> tuple[Json, set[str]]:
        """The properties of an object schema as they are written, extensions included, and the required names."""
        schema = resolve(self.document, schema)
        found: Json = {}
        required = set(schema.get("required", ()))
        for part in schema.get("allOf", ()):
            inherited, inherited_required = self.properties(part)
            found |= inherited
            required |= inherited_required
        return found | schema.get("properties", {}), required

    def limits(self, schema: Json) -> Json:
        """The constraints that a constructor checks."""
        schema = resolve(self.document, schema)
        items = self.limits(schema["items"]) if "items" in schema else None
        return {key: schema[key] for key in LIMITS if key in schema} | ({"items": items} if items else {})

    def fields_of(self, model: Any) -> list[Json]:
        """The declaration and description of each field of a model."""
        parsed = {plain(prop.name): prop for prop in model.required_properties + model.optional_properties}
        written, required = self.properties(self.schema_of(model))
        return [
            {
                "declaration": self.declare(parsed[name], schema, name in required),
                "description": schema.get("description"),
            }
            for name, schema in written.items()
        ]

    def schema_of(self, model: Any) -> Json:
        """The schema behind a model, which must be a named one."""
        name = model.class_info.name
        if name not in self.document["components"]["schemas"]:
            raise SystemExit(f"openapi/: move the inline object {name} to components/schemas, under a PascalCase name")
        return {"$ref": f"#/components/schemas/{name}"}

    def declare(self, prop: Any, schema: Json, required: bool) -> str:
        """One line of a class body."""
        schema, wire_name, kind = resolve(self.document, schema), plain(prop.name), self.annotation(prop)
        # The generator also escapes the names of builtins, such as `type`, which are fine as attributes.
        bare = prop.python_name.removesuffix("_")
        name = schema.get("x-python-name", prop.python_name if keyword.iskeyword(bare) or bare in SHADOWED else bare)
        options = [] if name == wire_name else [literal(wire_name)]
        default = schema.get("default")
        if isinstance(default, list | dict):
            options.append(f"factory={f'lambda: {literal(default)}' if default else type(default).__name__}")
        elif default is not None:
            options.append(f"default={literal(default)}")
        elif not required or kind.endswith("| None"):
            kind = optional(kind)
            options.append("default=None")
        if schema.get("writeOnly") or schema.get("format") == "password" or schema.get("x-secret"):
            options.append("secret=True")
        if limits := self.limits(schema):
            options.append(f"limits={literal(limits)}")
        if schema.get("x-omit-empty"):
            options.append("omit_empty=True")
        if schema.get("x-dump-by-name") and name != wire_name:
            options.append("dump_by_name=True")
        if len(options) == 1 and options[0].startswith("default="):
            return f"{name}: {kind} = {options[0].removeprefix('default=')}"
        return f"{name}: {kind} = field({', '.join(options)})" if options else f"{name}: {kind}"

    def operation_of(self, endpoint: Any) -> Json:
        """The signature of an operation, and how to read each kind of success."""
        api, path = plain(endpoint.path).removeprefix("/").split("/", 1)
        (written,) = (
            item[endpoint.method]
            for key, item in self.document["paths"].items()
            if key.startswith(f"/{api}/")
            and snake_case(item.get(endpoint.method, {}).get("operationId", "")) == endpoint.name
        )
        named = endpoint.query_parameters + endpoint.header_parameters
        keywords = {prop.python_name: (self.annotation(prop, argument=True), prop.required) for prop in named}
        multipart = any(body.body_type == "files" for body in endpoint.bodies)
        for body in endpoint.bodies:
            kind = self.annotation(body.prop, argument=True)
            keywords["body"] = (f"Sequence[{kind}]", False) if multipart else (kind, body.prop.required)
        answers: dict[str, Json] = {}
        for response in endpoint.responses.patterns:
            status = response.status_code.pattern
            if status < "300":
                answer = self.answer(response.prop, resolve(self.document, written["responses"][status]))
                answers.setdefault(answer["type"], answer | {"status": status})
        return {
            "path": f"/{path}",
            "positional": [f"{prop.python_name}: {self.annotation(prop)}" for prop in endpoint.path_parameters],
            "keywords": [
                f"{name}: {kind}" if required else f"{name}: {optional(kind)} = None"
                for name, (kind, required) in keywords.items()
            ],
            "arguments": ", ".join(
                [prop.python_name for prop in endpoint.path_parameters] + [f"{name}={name}" for name in keywords]
            ),
            "notes": {prop.python_name: prop.description for prop in named if prop.description},
            "multipart": multipart,
            "answers": list(answers.values()),
            "returns": " | ".join(answers),
            "streams": any(kind.startswith("Events[") for kind in answers),
        }

    def answer(self, prop: Any, written: Json) -> Json:
        """The type of one success, and the expression that reads it from `response`."""
        media, kind = next(iter(written.get("content", {})), None), self.annotation(prop)
        if media is None:
            kind, read = "None", "read_nothing(response)"
        elif media == "text/event-stream":
            kind, read = f"Events[{kind}]", f"read_events({kind}, response)"
        elif media.startswith("text/"):
            kind, read = "str", "read_text(response)"
        elif media == "application/octet-stream":
            kind, read = "bytes", "response.content"
        else:
            read = f"read_json({kind}, response)" + (" if response.content else {}" * written.get("x-may-be-empty", 0))
        headers = {name: h["x-python-name"] for name, h in written.get("headers", {}).items() if "x-python-name" in h}
        return {"type": kind, "read": read, "headers": headers}


SHADOWED = {"list", "dict", "str", "int", "float", "bool", "bytes", "datetime", "classmethod"}


def plain(value: Any) -> Any:
    """A value from the spec, out of the wrapper that the generator keeps its strings in."""
    return value.get_untrusted_value() if hasattr(value, "get_untrusted_value") else value


def literal(value: Any) -> str:
    """JSON data as Python source."""
    return repr(plain(value))


def optional(kind: str) -> str:
    """The type, or None."""
    return f"{kind.removesuffix(' | None')} | None"


def render(root: Path) -> dict[Path, str]:
    """The text of each file of the package, by its path under `root`."""
    document, templates = merge(load_specs(root)), root / "openapi/templates"
    with tempfile.TemporaryDirectory() as scratch:
        package = Path(scratch, OUTPUT.name)
        options = ConfigFile(package_name_override=OUTPUT.name, literal_enums=True, post_hooks=[])
        config = Config.from_sources(options, MetaType.NONE, root / "openapi", "utf-8", True, package)
        data = GeneratorData.from_dict(copy.deepcopy(document), config=config)
        if isinstance(data, GeneratorError):
            raise SystemExit(f"openapi/: {data.header}\n{data.detail}")
        # The generator would only warn of these, and leave out what it could not read.
        errors = [*data.errors, *(e for api in data.endpoint_collections_by_tag.values() for e in api.parse_errors)]
        if errors:
            raise SystemExit("\n".join(f"openapi/: {error.header}\n{error.detail}" for error in errors))
        python = Python(document, data)
        data.models, data.enums = python.models, []
        project = Project(openapi=data, config=config, custom_template_path=templates)
        project.env.filters["literal"] = literal
        project.env.globals.update(fields_of=python.fields_of, operation_of=python.operation_of)
        with contextlib.redirect_stdout(io.StringIO()):
            project.build()
        for template in (templates / "runtime").glob("*.jinja"):
            (package / template.stem).write_text(project.env.get_template(f"runtime/{template.name}").render(), "utf-8")
        (package / "py.typed").touch()
        ruff = [sys.executable, "-m", "ruff", "--config", str(root / "pyproject.toml")]
        fix = ["check", "--fix-only", "--unsafe-fixes", "--select", "F401,I,RUF022"]
        for command in (fix, ["format"]):
            subprocess.run([*ruff, *command, "--quiet", "--no-cache", str(package)], check=True)
        files = sorted(path for path in package.rglob("*") if path.is_file())
        return {OUTPUT / path.relative_to(package): path.read_text(encoding="utf-8") for path in files}
