"""Reading an action's arguments from its signature: to describe them, and to check them."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NotRequired, TypedDict, get_type_hints

from pydantic import TypeAdapter, ValidationError

from eightbells.errors import Invalid
from eightbells.rules.core.arguments import Arg, errors_on_field
from eightbells.rules.core.book import Action
from eightbells.validation import faults, require_plain
from eightbells.views.seat import OptionView, Seat
from eightbells.world.matching import match
from eightbells.world.spelling import bare_number, one_line
from eightbells.world.state import World


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    arg: Arg
    adapter: TypeAdapter[Any]
    schema: dict[str, Any]
    required: bool
    default: object

    def options(self, world: World) -> dict[str, str]:
        if self.arg.options:
            return self.arg.options(world)
        return {str(value): str(value) for value in self.schema.get("enum", ())}

    @property
    def type(self) -> str:
        if self.arg.kind == "many":
            return "many"
        if self.arg.options or "enum" in self.schema:
            return "choice"
        return str(self.schema.get("type", "string")) if self.arg.kind == "plain" else self.arg.kind


@cache
def parameters(action: Action) -> dict[str, Parameter]:
    hints = get_type_hints(action.run, include_extras=True)
    found = {}
    for name, parameter in list(inspect.signature(action.run).parameters.items())[2:]:
        arg = next(each for each in hints[name].__metadata__ if isinstance(each, Arg))
        adapter: TypeAdapter[Any] = TypeAdapter(hints[name])
        schema = adapter.json_schema()
        schema |= schema.pop("anyOf", [{}])[0]
        required = parameter.default is parameter.empty
        default = None if required else parameter.default
        found[name] = Parameter(name, arg, adapter, schema, required, default)
    return found


class ArgumentView(TypedDict):
    name: str
    label: str
    type: str
    required: bool
    default: object
    options: NotRequired[list[OptionView]]
    minimum: NotRequired[float]
    maximum: NotRequired[float]


class ActionView(TypedDict):
    name: str
    title: str
    help: str
    arguments: list[ArgumentView]


Listed = dict[object, list[OptionView]]
"""Options by their source. Thirty actions may offer the same two thousand sailors."""


def describe(action: Action, world: World, seat: Seat, listed: Listed) -> ActionView:
    return {
        "name": action.name,
        "title": action.title,
        "help": one_line(action.run.__doc__),
        "arguments": [_describe(each, world, seat, listed) for each in parameters(action).values()],
    }


def _describe(parameter: Parameter, world: World, seat: Seat, listed: Listed) -> ArgumentView:
    view: ArgumentView = {
        "name": parameter.name,
        "label": parameter.arg.label,
        "type": parameter.type,
        "required": parameter.required,
        "default": parameter.default,
    }
    if parameter.type in ("choice", "many"):
        source = parameter.arg.options or id(parameter)
        if source not in listed:
            options = parameter.options(world).items()
            listed[source] = [{"value": value, "label": label} for value, label in options]
        mine = parameter.name == "sailor" and not seat.gm
        view["options"] = [
            option for option in listed[source] if not mine or option["value"] in seat.sailors
        ]
    for limit in ("minimum", "maximum"):
        if limit in parameter.schema:
            view[limit] = parameter.schema[limit]
    return view


def checked(
    action: Action, given: Mapping[str, object], world: World, seat: Seat
) -> dict[str, Any]:
    """The arguments as the action takes them, from text or from JSON."""
    known = parameters(action)
    for name in given.keys() - known.keys():
        takes = ", ".join(known) or "no arguments"
        raise Invalid(f"{action.name} has no argument {str(name)[:40]!r}. It takes {takes}.")
    arguments = {}
    for name, parameter in known.items():
        value = given.get(name)
        # A form sends an empty field for what was left out, but empty text is a value.
        if value is None or (value == "" and parameter.type not in ("string", "text")):
            if not parameter.required:
                continue
            if name not in given:
                raise Invalid(f"{action.name} needs {name}. Give {name}=…", field=name)
            if parameter.schema:
                raise Invalid(f"{action.name} needs {name}. It cannot be blank.", field=name)
        arguments[name] = _checked(parameter, value, world, seat)
    return arguments


def _checked(parameter: Parameter, value: object, world: World, seat: Seat) -> object:
    name = parameter.name
    require_plain(value, name)
    if isinstance(value, bool) and parameter.type in ("integer", "number"):
        raise Invalid(f"{name} should be a number, not {str(value).lower()}.", field=name)
    if parameter.type == "choice":
        value = match(str(value), parameter.options(world), name, name)
        if parameter.schema.get("type") == "integer":
            value = int(value)
    elif parameter.type == "many":
        options = parameter.options(world)
        items = value if isinstance(value, list) else str(value).split(",")
        value = [match(str(item), options, "choice", name) for item in items if str(item).strip()]
    elif parameter.type == "hex":
        with errors_on_field(name):
            value = (world.chart.find if seat.gm else world.find_for_players)(str(value))
    elif parameter.type in ("integer", "number") and isinstance(value, str):
        value = bare_number(value)
    try:
        return parameter.adapter.validate_python(value)
    except ValidationError as error:
        raise Invalid(faults(error, name), field=name) from None
