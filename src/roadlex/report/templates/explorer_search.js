// Finds nodes by name, legal term or label, and duties by their words or provisions.

const search = byId("search");
const results = byId("results");
const MOST_RESULTS = 40;
let searchIndex;
let hits = [];
let activeHit = 0;

/** In the order in which equally good matches are listed. */
function buildSearchIndex() {
  const entries = [];
  const add = (target, text, note) => entries.push({ target, key: ` ${folded(text)} `, note });
  for (const node of records.nodes) add(node, node.name, records.meanings[node.look]);
  for (const node of records.nodes) {
    for (const name of [...(node.terms ?? []), ...(node.synonyms ?? [])]) add(node, name, name);
    add(node, node.id.replace("kind:", ""), records.meanings[node.look]);
  }
  for (const need of records.needs) {
    add(need, need.text, "duty");
    add(need, need.id, "duty");
  }
  const cited = new Set(records.duties.flatMap((duty) => duty.provisions.map((p) => `${duty.need} ${p}`)));
  for (const [need, provision] of [...cited].map((pair) => pair.split(" "))) {
    add(records.needs[need], records.provisions[provision].text, records.provisions[provision].text);
  }
  for (const { name, labels } of records.labelsets) {
    for (const label of labels) {
      for (const kind of label.kinds) add(records.nodes[kind], label.name, `${name}: ${label.name}`);
    }
  }
  return entries;
}

/** The whole name, then whole words, then the start of a word, then any part. */
function find(text) {
  const query = folded(text.replace(/§\s*/g, "§ "));
  const words = query.split(" ");
  const ranks = [[], [], [], []];
  for (const entry of query ? (searchIndex ??= buildSearchIndex()) : []) {
    const { key } = entry;
    if (!words.every((word) => key.includes(word))) continue;
    const tests = [key === ` ${query} `, key.includes(` ${query} `), key.includes(` ${query}`), true];
    ranks[tests.indexOf(true)].push(entry);
  }
  const best = new Map();
  for (const entry of ranks.flat()) if (!best.has(entry.target)) best.set(entry.target, entry);
  return [...best.values()];
}

function closeResults() {
  hits = [];
  results.hidden = true;
  search.ariaExpanded = "false";
  search.removeAttribute("aria-activedescendant");
}

function activateHit(position) {
  results.children[activeHit]?.removeAttribute("aria-selected");
  activeHit = (position + hits.length) % hits.length;
  results.children[activeHit].ariaSelected = "true";
  results.children[activeHit].scrollIntoView({ block: "nearest" });
  search.setAttribute("aria-activedescendant", `result-${activeHit}`);
}

function showResults() {
  closeResults();
  if (!search.value.trim()) return;
  const found = find(search.value);
  hits = found.slice(0, MOST_RESULTS);
  const options = hits.map(({ target, note }, position) =>
    element(
      "li",
      { role: "option", id: `result-${position}` },
      target.look ? chip(target, "span") : element("span", {}, target.text),
      element("span", { class: "muted" }, note),
    ),
  );
  const rest = found.length - hits.length;
  const remark = rest ? `${rest} more. Type on to narrow them down.` : !found.length && "Nothing has that name.";
  if (remark) options.push(element("li", { role: "option", "aria-disabled": true, class: "muted" }, remark));
  results.replaceChildren(...options);
  results.hidden = false;
  search.ariaExpanded = "true";
  if (hits.length) activateHit(0);
}

function openHit(hit, asSecond) {
  if (!hit) return;
  closeResults();
  if (hit.target.look) pick(hit.target, asSecond);
  else go({ duty: hit.target.id });
  currentItem.focus({ preventScroll: true });
}

search.addEventListener("input", showResults);
search.addEventListener("blur", closeResults);
search.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && hits.length) activateHit(activeHit + step);
  else if (step || (event.key === "Enter" && results.hidden)) showResults();
  else if (event.key === "Enter") openHit(hits[activeHit], event.shiftKey);
  else if (event.key === "Escape" && !results.hidden) closeResults();
  else if (event.key === "Escape") currentItem.focus();
  else return;
  event.preventDefault();
});
results.addEventListener("mousedown", (event) => event.preventDefault()); // a blur would close the list
results.addEventListener("click", (event) => {
  openHit(hits[[...results.children].indexOf(event.target.closest("li"))], event.shiftKey);
});
