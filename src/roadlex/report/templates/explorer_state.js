// The records, and the reader's choices. These live in the address, so that every view has a link.

const records = JSON.parse(byId("records").textContent);
const nodes = new Map(records.nodes.map((node) => [node.id, node]));
const needs = new Map(records.needs.map((need) => [need.id, need]));
const labelsets = new Map(records.labelsets.map((labelset) => [labelset.name, labelset]));
const dutiesOf = (node) => node.duties.map((duty) => records.duties[duty]);

const view = {};
const viewListeners = [];

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  view.node = nodes.get(given.get("node"));
  view.comparing = Boolean(view.node) && given.has("versus");
  view.versus = view.node && nodes.get(given.get("versus"));
  view.need = view.node ? undefined : needs.get(given.get("duty"));
  view.labelset = labelsets.get(given.get("labels") ?? records.chosenLabelset);
  view.unknown = [["node", nodes], ["versus", nodes], ["duty", needs], ["labels", labelsets]]
    .filter(([name, known]) => given.get(name) && !known.has(given.get(name)))
    .map(([name]) => given.get(name));
  for (const listener of viewListeners) listener();
}

/** The address of a view. The label set stays unless it is given. */
function address({ node, versus, duty, labels = view.labelset?.name ?? "" }) {
  const parts = { node, versus, duty, labels: labels === (records.chosenLabelset ?? "") ? undefined : labels };
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given).toString().replaceAll("%3A", ":") || "hierarchy"}`;
}

function go(target) {
  location.hash = address(target);
}

function pick(node, asSecond) {
  const compares = view.node && (asSecond || view.comparing);
  go(compares ? { node: view.node.id, versus: node.id } : { node: node.id });
}

function chip(node, tag = "a") {
  const link = tag === "a" ? { href: address({ node: node.id }) } : {};
  return element(tag, { class: `node ${node.look}`, title: records.meanings[node.look], ...link }, node.name);
}

addEventListener("hashchange", readAddress);
queueMicrotask(readAddress); // once the other parts have added their listeners

addEventListener("keydown", (event) => {
  if (byId("hierarchy").hidden || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
  if (event.key === "/") {
    event.preventDefault();
    byId("search").select();
  } else if (event.key === "Escape") {
    go({ node: view.comparing ? view.node.id : undefined });
  }
});
