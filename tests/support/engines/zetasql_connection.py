"""DB-API over ZetaSQL, which evaluates queries but stores nothing.

ZetaSQL evaluates every SELECT, those inside CREATE TABLE too. It only parses the DDL around them,
whose effect is imitated here, as are the rows of INFORMATION_SCHEMA.
"""

import json
import re
from typing import NamedTuple

from zetasql.core import ZetaSqlLocalService
from zetasql.types import LanguageFeature, LanguageOptions, ProductMode
from zetasql.wasi._pb2.zetasql.local_service import local_service_pb2 as messages

from sqlmine.db.quoting import quote

COMMENTS = r"(?:\s+|--[^\n]*\n|/\*.*?\*/)*+"
CREATE = re.compile(
    rf"{COMMENTS}CREATE (?P<replace>OR REPLACE )?TABLE (?P<name>\S+)\s+"
    r"(?:OPTIONS \(description = '(?P<description>[^']*)'\) )?AS\s(?P<select>.*)",
    re.DOTALL,
)
DROP = re.compile(rf"{COMMENTS}DROP TABLE (?P<if_exists>IF EXISTS )?(?P<name>\S+)\s*")
CATALOG = re.compile(r"(?:`(?P<dataset>\w+)`\.)?INFORMATION_SCHEMA\.(?P<view>\w+)")


class Table(NamedTuple):
    answer: messages.EvaluateQueryResponse
    description: str | None


class Connection:
    """Also its own cursor."""

    def __init__(self):
        self.tables = {}
        self._service = ZetaSqlLocalService.get_instance()
        self._language = LanguageOptions.maximum_features()
        # As in BigQuery, there is no INT32, and arrays cannot be compared or sorted.
        self._language.product_mode = ProductMode.PRODUCT_EXTERNAL
        self._language.enabled_language_features = [
            feature
            for feature in self._language.enabled_language_features
            if not LanguageFeature(feature).name.endswith(("ARRAY_EQUALITY", "ARRAY_ORDERING"))
        ]

    def cursor(self):
        return self

    def close(self):
        pass

    def execute(self, sql):
        self._service.parse(sql_statement=sql, options=self._language)
        self.description = None
        if create := CREATE.fullmatch(sql):
            name = create["name"].replace("`", "")
            if name in self.tables and not create["replace"]:
                raise ValueError(f"Already exists: {name}")
            self.tables[name] = Table(self._evaluate(create["select"]), create["description"])
        elif drop := DROP.fullmatch(sql):
            name = drop["name"].replace("`", "")
            if not self.tables.pop(name, None) and not drop["if_exists"]:
                raise ValueError(f"Not found: {name}")
        else:
            self._answer = self._evaluate(CATALOG.sub(self._catalog_view, sql))
            self.description = [(column.name,) for column in self._answer.prepared.columns]

    def fetchall(self):
        return [tuple(map(to_python, row.cell)) for row in self._answer.content.table_data.row]

    def _evaluate(self, select):
        # Only tables outside nested catalogs can be given rows, so dataset.table is one name.
        request = messages.EvaluateQueryRequest(sql=select.replace("`.`", "."))
        language, catalog = self._language.to_proto(), request.simple_catalog
        request.options.language_options.CopyFrom(language)
        catalog.builtin_function_options.language_options.CopyFrom(language)
        for name, (answer, _) in self.tables.items():
            if name in request.sql:
                table = catalog.table.add(name=name)
                for column in answer.prepared.columns:
                    table.column.add(name=column.name, type=column.type)
                request.table_content[name].table_data.CopyFrom(answer.content.table_data)
        return self._service.wasm_client.call_grpc_func(
            "ZetaSqlLocalService_EvaluateQuery", request, messages.EvaluateQueryResponse
        )

    def _catalog_view(self, found):
        rows = []
        for name, (_, description) in self.tables.items():
            dataset, _, table = name.rpartition(".")
            if dataset == (found["dataset"] or "") and (description or found["view"] == "TABLES"):
                values = table, "description", json.dumps(description)
                rows.append(f"({', '.join(quote(value, 'bigquery') for value in values)})")
        columns = "table_name STRING, option_name STRING, option_value STRING"
        return f"(SELECT * FROM UNNEST(ARRAY<STRUCT<{columns}>>[{', '.join(rows)}]))"


def to_python(value):
    field = value.WhichOneof("value")
    if field == "array_value":
        return [to_python(element) for element in value.array_value.element]
    return getattr(value, field) if field else None
