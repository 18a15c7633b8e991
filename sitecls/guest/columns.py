"""Adding our columns to an item of the user's."""

import dataclasses
from collections.abc import Mapping
from copy import copy
from functools import cache
from typing import Any

import attrs
from itemadapter import ItemAdapter
from scrapy import Field, Item
from scrapy.exporters import CsvItemExporter

from sitecls.crawl.output.csv_exporter import as_text
from sitecls.site.row import COLUMNS


def with_columns(item: Any, columns: Mapping[str, object]) -> Any:
    """A copy that has the columns too. The item's own fields win, even unset; the copy is an instance of its class."""
    adapter = ItemAdapter(item)
    own, taken = dict(adapter), adapter.field_names()
    added = {name: value for name, value in columns.items() if name not in taken}
    kind = type(item)
    if isinstance(item, dict):
        wider = copy(item)
        wider.update(added)
    elif isinstance(item, Item):
        wider = _subclass(item.__class__, tuple(added))(own | added)
    elif dataclasses.is_dataclass(kind) or attrs.has(kind):
        added = {name: value for name, value in added.items() if not hasattr(kind, name)}
        wider = object.__new__(_subclass(item.__class__, tuple(added)))  # __init__ would run converters a second time
        for name, value in (added | getattr(item, "__dict__", {}) | own).items():
            object.__setattr__(wider, name, value)
    else:
        wider = own | added
    return wider


@cache
def _subclass(kind: Any, names: tuple[str, ...]) -> Any:
    if not names:
        return kind
    if issubclass(kind, Item):
        return type(kind)(kind.__name__, (kind,), {name: Field() for name in names})
    if attrs.has(kind):
        return attrs.make_class(kind.__name__, {name: attrs.field(kw_only=True) for name in names}, (kind,))
    fields = [(name, object, dataclasses.field(kw_only=True)) for name in names]
    return dataclasses.make_dataclass(kind.__name__, fields, bases=(kind,), frozen=kind.__dataclass_params__.frozen)


class GuestCsvExporter(CsvItemExporter):
    """Keeps a site's text in our columns from becoming a formula. The rest of the file is as Scrapy writes it."""

    def serialize_field(self, field: Mapping[str, Any], name: str, value: Any) -> Any:
        serialized = super().serialize_field(field, name, value)
        return as_text(serialized) if name in COLUMNS else serialized
