// The run's data, and how its names and numbers are written.
"use strict";

const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("data").textContent);
const COLOURS = { ink: "#1d2733", grid: "#e8ecf0", item: "#4a86b8", chosen: "#12304d" };

for (const segment of run.segments) {
  segment.counts = new Map(segment.items);
  segment.rules = segment.rules.map((cells) => {
    // JSON has no number for infinity, so that comes as text.
    const values = cells.map((cell) => (typeof cell === "string" ? Number(cell) : cell));
    const rule = Object.fromEntries(run.columns.map((column, i) => [column, values[i]]));
    rule.items = [...rule.antecedent, ...rule.consequent];
    return rule;
  });
}

// Text enters the page only through here and textContent, so a name is never read as HTML.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Plotly reads some HTML in its labels.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const nameOf = (item) => (run.names[item].trim() ? run.names[item] : JSON.stringify(run.names[item]));
const namesOf = (items) => items.map(nameOf).join(" + ");
const spoken = (column) => column.replaceAll("_", " ");
const whole = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

function shortened(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

function percent(share) {
  if (share > 0.999 && share < 1) return ">99.9%";
  const decimals = share > 0 ? Math.max(1, -Math.floor(Math.log10(share)) - 1) : 0;
  return `${(100 * share).toFixed(decimals)}%`;
}

function figure(column, value) {
  if (value === null) return "–";
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "-∞";
  if (column.endsWith("_count")) return whole(value);
  if (["support", "confidence", "adjusted_support"].includes(column)) return percent(value);
  if (Math.abs(value) >= 1 || value === 0 || column === "lift") {
    return value.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  }
  return Math.abs(value) < 1e-4 ? value.toExponential(1) : value.toPrecision(3);
}

// The best rule of each itemset. The others would only say the same in another direction.
function distinct(rules, most, isWanted = () => true) {
  const found = new Map();
  for (const rule of rules) {
    if (found.size === most) break;
    const key = [...rule.items].sort().join();
    if (!found.has(key) && isWanted(rule, [...found.values()])) found.set(key, rule);
  }
  return [...found.values()];
}
