"""Packs a plan for the workers, with whatever a notebook has defined for it."""

import inspect
import io
from typing import Any

import cloudpickle
import msgspec


class Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """cloudpickle alone would rebuild a notebook's `msgspec.Struct` class without its fields."""

    def reducer_override(self, item: Any) -> Any:
        is_struct = isinstance(item, type) and issubclass(item, msgspec.Struct)
        if not is_struct or item.__module__ != "__main__":
            return super().reducer_override(item)
        names, defaults = item.__struct_fields__, item.__struct_defaults__
        required = len(names) - len(defaults)
        optional = zip(names[required:], [Any] * len(defaults), defaults, strict=True)
        fields = [*names[:required], *optional]
        kinds = {parameter.kind for parameter in inspect.signature(item).parameters.values()}
        settings = item.__struct_config__.frozen, inspect.Parameter.KEYWORD_ONLY in kinds
        own = {
            name: value
            for name, value in vars(item).items()
            if name not in names and (not name.startswith("__") or inspect.isfunction(value))
        }
        return _struct, (item.__name__, fields, item.__bases__, *settings), own, None, None, _fill


def _struct(name: str, fields: Any, bases: Any, frozen: bool, kw_only: bool) -> type:
    return msgspec.defstruct(name, fields, bases=bases, frozen=frozen, kw_only=kw_only)


def _fill(kind: type, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        setattr(kind, name, value)


def packed(item: object) -> bytes:
    file = io.BytesIO()
    Packer(file).dump(item)
    return file.getvalue()
