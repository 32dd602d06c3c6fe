"""The report, used in headless Chromium with no network."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

import sqlmine
from tests.support.tiers import missing

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
CHARTS = ("frequencies", "pairs", "scatter", "network")


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if not (path := next(found, None)):
        missing("Chromium is not on the PATH")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a run's report. Any error in the page, or request from it, fails the test."""
    page, path, problems = browser.new_page(offline=True), tmp_path / "report.html", []
    page.on("console", lambda line: line.type == "error" and problems.append(line.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda sent: sent.url == path.as_uri() or problems.append(sent.url))

    def show(result):
        result.report(path)
        page.goto(path.as_uri())
        return page

    yield show
    page.close()
    assert not problems


@pytest.fixture(scope="module")
def result(shop):
    return sqlmine.mine(shop, min_support=0.01, min_confidence=0.3)


def column(page, number):
    return page.locator(f"#rules td:nth-child({number})").all_text_contents()


def holding(result, *items):
    rules = result.rules.to_dicts()
    return sum({*items} <= {*rule["antecedent"], *rule["consequent"]} for rule in rules)


def test_search_sort_and_pages(show, result):
    page = show(result)
    page.click("#next")
    assert page.inner_text("#position") == f"21\N{EN DASH}40 of {result.rule_count} rules"
    counts = sorted(rule["support_count"] for rule in result.rules.to_dicts())
    for expected in counts[::-1], counts:
        page.click("th >> text=count")
        assert list(map(int, column(page, 3))) == expected[:20]
    page.fill("#search", "FLOUR sug")
    assert page.inner_text("#position").endswith(f"of {holding(result, 'flour', 'sugar')} rules")
    page.fill("#search", "no such thing")
    assert not column(page, 1)


def test_choosing_an_item_filters_every_view(show, result):
    page = show(result)
    before = [page.text_content(f"#{chart}") for chart in CHARTS]
    page.select_option("#item", label="gin")
    assert all(page.text_content(f"#{c}") != old for c, old in zip(CHARTS, before, strict=True))
    assert len(column(page, 1)) == page.locator("#scatter .point").count() == holding(result, "gin")
    page.click("#rules >> text=tonic water")
    assert "with tonic water" in page.inner_text("#findings-title")
    page.click("#clear")
    assert page.locator("#scatter .point").count() == result.rule_count
    page.locator("#frequencies .point").first.click(force=True)
    assert page.inner_text("#item :checked") == result.items.to_dicts(limit=1)[0]["item"]


def test_a_phone_needs_no_sideways_scrolling(show, result):
    page = show(result)
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_selector("#network svg[width='318']")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_names_stay_text(show, mine):
    names = ["</script><img src=x onerror=alert(1)>", "<b>&amp;</b>", "<!--<script>", "%{x}"]
    page = show(mine([names, ["z"]], min_count=1, max_length=2, by="'<img src=y>' AS shop"))
    assert set(column(page, 1)) == set(names)
    assert "<img src=y>" in page.inner_text("#segment")
    assert not page.locator("img").count()
    for chart in ("frequencies", "pairs", "network"):
        assert set(names[1:]) <= set(page.locator(f"#{chart} text").all_text_contents())


def test_segments_and_odd_measures(show, mine):
    baskets = [[1, 2], [1, 2], [3], [4, 5]]
    page = show(
        mine(baskets, min_count=1, by="nullif(tid < 3, false) AS early", measures="all", value="1")
    )
    page.check("#every-measure")
    assert column(page, 1) == ["1", "2"] and "∞" in page.inner_text("#rules")
    page.select_option("#item", label="1")
    page.select_option("#segment", label="early is NULL (1 transaction)")
    page.select_option("#shade", "count")
    assert column(page, 1) == ["4", "5"] and "\N{EN DASH}" in page.inner_text("#rules tbody")


@pytest.mark.parametrize("segments", [{}, {"by": "tid AS own", "min_transactions": 2}])
@pytest.mark.parametrize("baskets", [[[None]], "A B"])
def test_a_run_with_no_rules_says_why(show, mine, baskets, segments):
    result = mine(baskets, min_count=1, **segments)
    assert show(result).locator(".note").all_inner_texts() == result.notes
