// The chosen segment and item, and the views that follow them.
"use strict";

const view = { segment: run.segments[0], item: null, rules: [] };

function finding(rule) {
  const usual = rule.consequent_count / view.segment.transactions;
  return element(
    "li",
    {},
    element("strong", {}, `${namesOf(rule.antecedent)} → ${namesOf(rule.consequent)}`),
    `Holds in ${whole(rule.support_count)} of ${counted(rule.antecedent_count, "transaction")} ` +
      `(${percent(rule.confidence)}), against ${percent(usual)} of all: ` +
      `${figure("lift", rule.lift)} times as likely.`,
  );
}

function drawFindings() {
  const isNew = (rule, earlier) =>
    earlier.every(({ items }) => rule.items.filter((i) => i !== view.item && items.includes(i)).length < 2);
  const about = view.item === null ? "" : ` with ${nameOf(view.item)}`;
  byId("findings-title").textContent = view.rules.length
    ? `Leading rules${about}, by ${spoken(run.ranking)}`
    : `No rules${about}`;
  byId("findings").replaceChildren(...distinct(view.rules, 3, isNew).map(finding));
  byId("scope").textContent = view.segment.scope;
}

function drawCharts() {
  // A hidden chart has no size to draw at.
  for (const chart of document.querySelectorAll(".chart")) chart.hidden = false;
  for (const drawOne of [drawFrequencies, drawPairs, drawScatter, drawNetwork]) drawOne(view, choose);
}

function choose(item) {
  view.item = item;
  view.rules = view.segment.rules.filter((rule) => item === null || rule.items.includes(item));
  byId("item").value = item ?? "";
  byId("clear").hidden = item === null;
  drawFindings();
  drawTable(view, choose);
  drawCharts();
}

function enter(segment) {
  view.segment = segment;
  const items = new Set([...segment.counts.keys(), ...segment.rules.flatMap((rule) => rule.items)]);
  byId("item").replaceChildren(new Option("All items", ""));
  for (const item of [...items].sort((a, b) => alphabet.compare(nameOf(a), nameOf(b)))) {
    byId("item").add(new Option(shortened(nameOf(item), 80), item));
  }
  choose(items.has(view.item) ? view.item : null);
}

run.segments.forEach(({ name, transactions }, i) => {
  byId("segment").add(new Option(`${name} (${counted(transactions, "transaction")})`, i));
});
byId("segment-label").hidden = !view.segment.name;
byId("segment").onchange = ({ target }) => enter(run.segments[target.value]);
byId("item").onchange = ({ target }) => choose(target.value === "" ? null : Number(target.value));
byId("clear").onclick = () => choose(null);
byId("shade").onchange = drawCharts;
byId("search").oninput = byId("every-measure").onchange = () => drawTable(view, choose);

// A phone also resizes when its address bar slides away, which needs no new charts.
let drawnWidth = document.body.clientWidth;
addEventListener("resize", () => {
  if (drawnWidth !== document.body.clientWidth) drawCharts();
  drawnWidth = document.body.clientWidth;
});
enter(view.segment);
