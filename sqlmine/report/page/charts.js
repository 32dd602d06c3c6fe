// The bars, the heat map and the scatter. Each draws a view: a segment, an item or null, and rules.
"use strict";

const MOST_BARS = 20;
const MOST_CELLS_ACROSS = 16;
const MOST_POINTS = 5000;
const WARM = [[0, "#f6cf7d"], [0.4, "#e8823a"], [0.75, "#b5332e"], [1, "#5e1230"]];
const COOL = [[0, "#e3eef7"], [0.5, "#5b9aca"], [1, "#123c63"]];
const DIVERGING = [[0, "#2f6fa7"], [0.5, "#f3efe8"], [0.75, "#eda55d"], [1, "#b5332e"]];

const isNarrow = (id) => byId(id).clientWidth < 440;
const labelOf = (id, item) => plain(shortened(nameOf(item), isNarrow(id) ? 16 : 24));
const hoverName = (items) => plain(shortened(namesOf(items), 60));
const colourBar = (text) => ({ title: { text, side: "right" }, thickness: 10, len: 0.7, outlinewidth: 0, xpad: 4 });

function describe(rule) {
  return (
    `<b>If</b> ${hoverName(rule.antecedent)}<br><b>then</b> ${hoverName(rule.consequent)}<br>` +
    `support ${percent(rule.support)} (${whole(rule.support_count)}), ` +
    `confidence ${percent(rule.confidence)}, lift ${figure("lift", rule.lift)}`
  );
}

// Positions with labels, as Plotly would take some names for dates or numbers.
function itemAxis(id, items, more) {
  const ticktext = items.map((item) => labelOf(id, item));
  return { tickvals: items.map((_, i) => i), ticktext, showgrid: false, fixedrange: true, ...more };
}

function draw(id, caption, traces, layout, onClick) {
  const chart = byId(id);
  byId(`${id}-caption`).textContent = caption;
  chart.hidden = !traces.length;
  if (chart.hidden) return Plotly.purge(chart);
  const axis = { automargin: true, zeroline: false, gridcolor: COLOURS.grid, fixedrange: true };
  Plotly.react(
    chart,
    traces.map((trace) => ({ hoverinfo: "text", ...trace })),
    {
      width: chart.clientWidth,
      height: chart.clientHeight,
      margin: { l: 4, r: 4, t: 8, b: 4 },
      font: { family: getComputedStyle(chart).fontFamily, size: 12, color: COLOURS.ink },
      hoverlabel: { bgcolor: "#fff", align: "left", font: { color: COLOURS.ink } },
      hovermode: "closest",
      dragmode: false,
      showlegend: false,
      ...layout,
      xaxis: { ...axis, ...layout.xaxis },
      yaxis: { ...axis, ...layout.yaxis },
    },
    { displayModeBar: false },
  );
  chart.removeAllListeners("plotly_click");
  if (onClick) chart.on("plotly_click", (event) => onClick(event.points[0]));
}

// [item, count] for what is found with the item, commonest first.
function partners({ segment, item }) {
  const pairs = segment.pairs.filter(([a, b]) => a === item || b === item);
  return pairs.map(([a, b, count]) => [a === item ? b : a, count]);
}

function drawFrequencies(view, choose) {
  const { segment, item } = view;
  const bars = (item === null ? segment.items : partners(view)).slice(0, MOST_BARS);
  const total = item === null ? segment.transactions : segment.counts.get(item);
  if (!bars.length || !total) {
    const why = item === null ? "No item is frequent." : `No pair here holds ${nameOf(item)}.`;
    return draw("frequencies", why, []);
  }
  const among = run.isNarrowed ? " that the rules use" : "";
  const caption =
    item === null
      ? `The share of transactions that hold each: ${bars.length} of the ` +
        `${counted(segment.itemCount, "item")}${among}. Click one to choose it.`
      : `Of the ${counted(total, "transaction")} with ${nameOf(item)}, ` +
        `the share that also hold each item${among}.`;
  const shares = bars.map(([, count]) => count / total);
  const trace = {
    type: "bar",
    orientation: "h",
    x: shares,
    y: bars.map((_, i) => i),
    width: 0.72,
    text: shares.map(percent),
    textposition: "outside",
    cliponaxis: false,
    hovertext: bars.map(([other, count]) => `${hoverName([other])}: ${whole(count)}`),
    marker: { color: COLOURS.item },
  };
  const layout = {
    xaxis: { visible: false, range: [0, 1.24 * shares[0]] },
    yaxis: itemAxis("frequencies", bars.map(([other]) => other), {
      range: [Math.max(bars.length, 10) - 0.5, -0.5],
      ticklabelstandoff: 6,
    }),
  };
  draw("frequencies", caption, [trace], layout, (point) => choose(bars[point.pointIndex][0]));
}

function drawPairs(view, choose) {
  const { segment, item } = view;
  const paired = new Set(segment.pairs.flatMap(([a, b]) => [a, b]));
  const listed = item === null ? segment.items : [[item], ...partners(view)];
  const items = listed
    .map(([each]) => each)
    .filter((each) => paired.has(each) && segment.counts.has(each))
    .slice(0, isNarrow("pairs") ? 10 : MOST_CELLS_ACROSS);
  if (items.length < 2) return draw("pairs", "There are no pairs to show.", []);

  const grid = () => items.map(() => items.map(() => null));
  const [z, hovertext, isLift] = [grid(), grid(), byId("shade").value === "lift"];
  for (const [a, b, count] of segment.pairs) {
    const [i, j] = [items.indexOf(a), items.indexOf(b)];
    if (i < 0 || j < 0) continue;
    const lift = (count * segment.transactions) / (segment.counts.get(a) * segment.counts.get(b));
    // In logarithms, half as often is as far from chance as twice as often.
    z[i][j] = z[j][i] = isLift ? Math.log2(lift) : count;
    hovertext[i][j] = hovertext[j][i] =
      `${hoverName([a, b])}<br>${counted(count, "transaction")}, lift ${figure("lift", lift)}`;
  }
  const reach = Math.max(0.1, ...z.flat().map(Math.abs));
  const ticks = [-1, -0.5, 0, 0.5, 1].map((step) => step * reach);
  const liftBar = { tickvals: ticks, ticktext: ticks.map((tick) => figure("lift", 2 ** tick)) };
  const shading = isLift
    ? { colorscale: DIVERGING, zmin: -reach, zmax: reach, colorbar: { ...colourBar("lift"), ...liftBar } }
    : { colorscale: COOL, colorbar: colourBar("count") };
  const blank = run.isNarrowed ? "in no rule together" : `fewer than ${counted(segment.pairFloor, "time")}`;
  draw(
    "pairs",
    `${isLift ? "Red: more often than by chance. Blue: less" : "Darker: more often"}. ` +
      `Blank: ${blank}.`,
    [{ type: "heatmap", z, hovertext, hoverongaps: false, xgap: 2, ygap: 2, ...shading }],
    {
      xaxis: itemAxis("pairs", items, { tickangle: isNarrow("pairs") ? -90 : -45, ticks: "" }),
      yaxis: itemAxis("pairs", items, { autorange: "reversed", ticks: "", ticklabelstandoff: 4 }),
    },
    (point) => choose(items[point.y]),
  );
}

function drawScatter({ rules, segment }) {
  if (!rules.length) return draw("scatter", "There are no rules to show.", []);
  const step = Math.ceil(rules.length / MOST_POINTS);
  // The highest lifts go last, to lie on top.
  const points = rules.filter((_, i) => i % step === 0).sort((a, b) => a.lift - b.lift);
  const supports = points.map((rule) => rule.support);
  const isWide = Math.max(...supports) > 10 * Math.min(...supports);
  const trace = {
    type: "scatter",
    mode: "markers",
    x: supports,
    y: points.map((rule) => rule.confidence),
    hovertext: points.map(describe),
    marker: {
      size: points.length > 500 ? 6 : 9,
      opacity: 0.85,
      color: points.map((rule) => rule.lift),
      colorscale: WARM,
      colorbar: colourBar("lift"),
    },
  };
  const steps = [1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1].flatMap((ten) => [ten, 2 * ten, 5 * ten]);
  const scale = isWide ? { type: "log", tickvals: steps } : {};
  const which = step > 1 ? `One in ${step} of ${whole(rules.length)} rules` : counted(rules.length, "rule");
  const gaps = segment.hasAllRules ? "" : " Gaps may be rules that this report leaves out.";
  draw("scatter", `${which}. Further right is more common. Higher is more reliable.${gaps}`, [trace], {
    xaxis: { title: { text: "support", standoff: 8 }, tickformat: ".4~%", ...scale },
    yaxis: { title: { text: "confidence", standoff: 8 }, tickformat: ".1~%" },
  });
}
