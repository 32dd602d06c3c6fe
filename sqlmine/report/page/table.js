// The table of rules: search, sort and pages.
"use strict";

const PAGE_ROWS = 20;
const SIDES = ["antecedent", "consequent"];
const HEADINGS = { antecedent: "if", consequent: "then", support_count: "count" };
const USUAL_COLUMNS = [...new Set([...SIDES, "support_count", "support", "confidence", "lift", run.ranking])];
const searchable = run.names.map((name) => name.toLowerCase());
const alphabet = new Intl.Collator("en", { numeric: true });

const startsAscending = (column) => SIDES.includes(column) || run.lowIsBest.includes(column);
const order = { column: run.ranking, isAscending: startsAscending(run.ranking) };

// Each word must be in the name of one of the rule's items.
function matching(rules) {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  return rules.filter((rule) => words.every((word) => rule.items.some((i) => searchable[i].includes(word))));
}

function sorted(rules) {
  const [isText, sign] = [SIDES.includes(order.column), order.isAscending ? 1 : -1];
  const keyed = rules.map((rule) => [isText ? namesOf(rule[order.column]) : rule[order.column], rule]);
  keyed.sort(([a], [b]) => {
    if (a === null || b === null) return (a === null) - (b === null);
    return sign * (isText ? alphabet.compare(a, b) : (a > b) - (a < b));
  });
  return keyed.map(([, rule]) => rule);
}

// A phone has room for two numbers.
const PHONE_COLUMNS = [...SIDES, "confidence", run.ranking === "confidence" ? "lift" : run.ranking];
const classOf = (column) => (PHONE_COLUMNS.includes(column) ? "" : "minor");

function heading(column, redraw) {
  const onclick = () => {
    order.isAscending = order.column === column ? !order.isAscending : startsAscending(column);
    order.column = column;
    redraw();
    document.querySelector("th[aria-sort] button").focus();
  };
  const button = element("button", { onclick, title: run.meanings[column] ?? "" }, HEADINGS[column] ?? spoken(column));
  const cell = element("th", { scope: "col", className: classOf(column) }, button);
  if (order.column === column) cell.setAttribute("aria-sort", order.isAscending ? "ascending" : "descending");
  return cell;
}

function drawTable(view, choose, page = 0) {
  const isFull = byId("every-measure").checked;
  const columns = isFull ? run.columns : USUAL_COLUMNS;
  const rules = sorted(matching(view.rules));
  const [first, end] = [page * PAGE_ROWS, Math.min((page + 1) * PAGE_ROWS, rules.length)];
  const chip = (item) =>
    element("button", { className: item === view.item ? "item chosen" : "item", onclick: () => choose(item) }, nameOf(item));
  const cell = (rule, column) =>
    SIDES.includes(column)
      ? element("td", {}, ...rule[column].map(chip))
      : element("td", { className: classOf(column) }, figure(column, rule[column]));

  const table = byId("rules");
  table.classList.toggle("full", isFull);
  table.tHead.replaceChildren(element("tr", {}, ...columns.map((c) => heading(c, () => drawTable(view, choose)))));
  table.tBodies[0].replaceChildren(
    ...rules.slice(first, end).map((rule) => element("tr", {}, ...columns.map((c) => cell(rule, c)))),
  );
  byId("position").textContent = rules.length
    ? `${whole(first + 1)}–${whole(end)} of ${counted(rules.length, "rule")}`
    : "No rule matches.";
  Object.assign(byId("previous"), { disabled: !page, onclick: () => drawTable(view, choose, page - 1) });
  Object.assign(byId("next"), { disabled: end >= rules.length, onclick: () => drawTable(view, choose, page + 1) });
}
