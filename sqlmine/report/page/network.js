// The best rules as a graph: arrows run from the "if" items through a rule's dot to its "then" items.
"use strict";

const LAYOUT_STEPS = 500;

function graphOf(rules) {
  const items = new Map();
  const [nodes, links] = [[], []];
  const add = (node) => (nodes.push(node), node);
  function nodeOf(item) {
    if (!items.has(item)) {
      const label = shortened(nameOf(item), 20);
      items.set(item, add({ item, label, halfWidth: Math.max(12, 3.2 * label.length + 4), halfHeight: 19 }));
    }
    return items.get(item);
  }
  for (const rule of rules) {
    const dot = add({ rule, halfWidth: 9, halfHeight: 9 });
    links.push(...rule.antecedent.map((item) => [nodeOf(item), dot]));
    links.push(...rule.consequent.map((item) => [dot, nodeOf(item)]));
  }
  return { nodes, links };
}

function forEachPair(nodes, visit) {
  nodes.forEach((a, i) => nodes.slice(0, i).forEach((b) => visit(a, b, a.x - b.x || 0.1, a.y - b.y || 0.1)));
}

// Fruchterman and Reingold's springs, from a fixed start so that the picture repeats.
function spread({ nodes, links }) {
  nodes.forEach((node, i) => {
    [node.x, node.y] = [Math.sqrt(i) * Math.cos(2.4 * i), Math.sqrt(i) * Math.sin(2.4 * i)];
  });
  function push(a, b, x, y) {
    a.dx += x, a.dy += y, b.dx -= x, b.dy -= y;
  }
  for (let step = 0; step < LAYOUT_STEPS; step++) {
    // The pull to the middle keeps separate clusters in view.
    for (const node of nodes) [node.dx, node.dy] = [-0.9 * node.x, -0.9 * node.y];
    forEachPair(nodes, (a, b, x, y) => push(a, b, x / (x * x + y * y), y / (x * x + y * y)));
    for (const [a, b] of links) {
      const [x, y] = [b.x - a.x, b.y - a.y];
      push(a, b, 1.5 * x * Math.hypot(x, y), 1.5 * y * Math.hypot(x, y));
    }
    for (const node of nodes) {
      const scale = Math.min(1, (2 * (1 - step / LAYOUT_STEPS) ** 2) / (Math.hypot(node.dx, node.dy) || 1));
      node.x += scale * node.dx;
      node.y += scale * node.dy;
    }
  }
}

// Stretch the graph over the chart, and move labels off each other.
function fit(nodes, width, height) {
  for (const [axis, size] of [["x", width], ["y", height]]) {
    const places = nodes.map((node) => node[axis]);
    const [low, span] = [Math.min(...places), Math.max(...places) - Math.min(...places) || 1];
    const inset = nodes.length < 8 ? size / 4 : 30;
    for (const node of nodes) node[axis] = inset + ((node[axis] - low) / span) * (size - 2 * inset);
  }
  const within = (place, half, size) => Math.min(Math.max(place, half), size - half);
  for (let step = 0; step < 100; step++) {
    forEachPair(nodes, (a, b, x, y) => {
      const across = a.halfWidth + b.halfWidth - Math.abs(x);
      const up = a.halfHeight + b.halfHeight - Math.abs(y);
      if (across <= 0 || up <= 0) return;
      const [axis, shift] = across < up ? ["x", Math.sign(x) * across] : ["y", Math.sign(y) * up];
      a[axis] += shift / 2;
      b[axis] -= shift / 2;
    });
    for (const node of nodes) {
      node.x = within(node.x, node.halfWidth, width);
      node.y = within(node.y, node.halfHeight + 8, height);
    }
  }
}

function drawNetwork(view, choose) {
  const chart = byId("network");
  // Long rules fill the picture sooner.
  let room = isNarrow("network") ? 30 : 60;
  const rules = distinct(view.rules, 20).filter((rule, i) => (room -= rule.items.length) >= 0 || !i);
  if (!rules.length) return draw("network", "There are no rules to show.", []);
  const [width, height] = [chart.clientWidth, chart.clientHeight];
  const graph = graphOf(rules);
  spread(graph);
  fit(graph.nodes, width, height);

  const [dots, items] = [graph.nodes.filter((n) => n.rule), graph.nodes.filter((n) => !n.rule)];
  const at = (nodes) => ({ type: "scatter", x: nodes.map((n) => n.x), y: nodes.map((n) => n.y) });
  const arrows = {
    ...at(graph.links.flatMap((link) => [...link, { x: null, y: null }])),
    mode: "lines+markers",
    hoverinfo: "skip",
    line: { color: "#c9d1da", width: 1 },
    marker: {
      symbol: "arrow",
      angleref: "previous",
      standoff: 7,
      color: "#9aa6b3",
      size: graph.links.flatMap(() => [0, 8, 0]),
      line: { width: 0 },
    },
  };
  const ruleTrace = {
    ...at(dots),
    mode: "markers",
    hovertext: dots.map((dot) => describe(dot.rule)),
    marker: { symbol: "diamond", size: 9, color: dots.map((dot) => dot.rule.lift), colorscale: WARM },
  };
  const itemTrace = {
    ...at(items),
    mode: "markers+text",
    text: items.map((node) => plain(node.label)),
    textposition: "top center",
    textfont: { size: 11, shadow: "0 0 2px #fff, 0 0 2px #fff, 0 0 3px #fff" },
    hovertext: items.map((node) => hoverName([node.item])),
    customdata: items.map((node) => node.item),
    marker: { size: 12, color: items.map((node) => (node.item === view.item ? COLOURS.chosen : COLOURS.item)) },
  };
  draw(
    "network",
    `The best ${counted(rules.length, "rule")} by ${spoken(run.ranking)}, one per set of items. ` +
      "Each is a diamond, darker for higher lift.",
    [arrows, ruleTrace, itemTrace],
    {
      margin: { l: 0, r: 0, t: 0, b: 0 },
      xaxis: { visible: false, range: [0, width] },
      yaxis: { visible: false, range: [0, height] },
    },
    (point) => point.customdata === undefined || choose(point.customdata),
  );
}
