"""Draws lattice.svg from sqlmine's own results. Run it from the repository's root."""

from itertools import combinations
from pathlib import Path

import sqlmine

BASKETS = "SELECT unnest(['ABC', 'ABCD', 'BCE', 'ACDE', 'DE']).split('') AS items"
ITEMS, WIDTH, STEP = "ABCDE", 820, 76
LOOKS = {
    "maximal": ("#1f5f8b", "#1f5f8b", "#fff"),
    "closed": ("#a9d2ee", "#1f5f8b", "#111"),
    "frequent": ("#fff", "#1f5f8b", "#111"),
    "infrequent": ("#f0f0f0", "#ccc", "#888"),
}


def counts(kind, min_count):
    found = sqlmine.mine(BASKETS, itemsets=kind, min_count=min_count, rules=False).itemsets
    return {"".join(row["items"]): row["support_count"] for row in found.to_dicts()}


def box(x, y, look, text, width=66):
    fill, line, ink = LOOKS[look]
    return (
        f'<rect x="{x - width / 2}" y="{y - 13}" width="{width}" height="26" rx="13" '
        f'fill="{fill}" stroke="{line}"/><text x="{x}" y="{y + 4}" fill="{ink}">{text}</text>'
    )


def main():
    known, frequent = counts("all", 1), counts("all", 2)
    kinds = {"maximal": counts("maximal", 2), "closed": counts("closed", 2), "frequent": frequent}
    places = {}
    for size in range(1, len(ITEMS) + 1):
        level = ["".join(items) for items in combinations(ITEMS, size)]
        for at, items in enumerate(level):
            places[items] = WIDTH / 2 + (at - (len(level) - 1) / 2) * 80, STEP * size - 45

    shapes = []
    for items, (x, y) in places.items():
        for subset in filter(None, (items.replace(item, "") for item in items)):
            is_border = subset in frequent and items not in frequent
            ink = "#d9730d" if is_border else "#1f5f8b" if items in frequent else "#e2e2e2"
            dashes = ' stroke-dasharray="3 3"' * is_border
            shapes.append(
                f'<path d="M{x} {y}L{" ".join(map(str, places[subset]))}" stroke="{ink}"{dashes}/>'
            )
    for items, (x, y) in places.items():
        look = next((kind for kind, found in kinds.items() if items in found), "infrequent")
        shapes.append(box(x, y, look, f"{items} {known.get(items, 0)}"))
    shapes += [box(110 + 110 * at, 395, look, look, 96) for at, look in enumerate(LOOKS)]
    shapes.append('<path d="M510 395h40" stroke="#d9730d" stroke-dasharray="3 3"/>')
    shapes.append('<text x="640" y="399">across the frequent border</text>')
    Path("docs/lattice.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} 425" font-size="12" '
        'font-family="sans-serif" text-anchor="middle">\n<rect width="100%" height="100%" '
        'fill="#fff"/>\n' + "\n".join(shapes) + "\n</svg>\n"
    )


if __name__ == "__main__":
    main()
