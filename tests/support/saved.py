"""Reads back the files that sqlmine saves."""

import json
import re
import zipfile
from xml.etree import ElementTree


def sheet(path):
    """Rows of cells: text as str, and numbers as float."""
    with zipfile.ZipFile(path) as book:
        root = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    assert root.find(".//{*}f") is None and root.find(".//{*}hyperlink") is None

    def value(cell):
        content = "".join(cell.itertext())
        return content if cell.get("t") == "inlineStr" else float(content)

    return [list(map(value, row)) for row in root.findall(".//{*}row")]


def models(path):
    return ElementTree.parse(path).findall("{*}AssociationModel")


def data_of(result, folder):
    result.report(folder / "report.html")
    page = (folder / "report.html").read_text()
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])
