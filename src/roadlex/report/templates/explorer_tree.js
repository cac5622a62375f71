// The tree: collapsing, the keyboard, and the marks of the current view.

const tree = byId("tree");
const items = new Map([...tree.querySelectorAll("li")].map((item) => [item.dataset.id, item]));
const parentItem = (item) => item.parentElement.closest("li");
const chipOf = (item) => item.querySelector(".node");
/** A kind without a node of its own shows at the category that holds it. */
const itemOf = (node) => items.get(node.id) ?? items.get(node.parent);
let currentItem = tree.firstElementChild;
currentItem.tabIndex = 0;

function makeCurrent(item, block = "nearest") {
  for (let above = parentItem(item); above; above = parentItem(above)) above.ariaExpanded = "true";
  const hadFocus = tree.contains(document.activeElement);
  item.tabIndex = 0;
  if (hadFocus) item.focus({ preventScroll: true });
  if (item !== currentItem) currentItem.removeAttribute("tabindex");
  currentItem = item;
  chipOf(item).scrollIntoView({ block, inline: "nearest" });
}

function focusItem(item) {
  if (!item) return;
  makeCurrent(item);
  item.focus({ preventScroll: true });
}

const childItems = (item) => (item.ariaExpanded === "true" ? item.lastElementChild.children : []);
const lastShown = (item) => (childItems(item).length ? lastShown([...childItems(item)].at(-1)) : item);
const following = (item) => item && (item.nextElementSibling ?? following(parentItem(item)));
const treeKeys = {
  ArrowDown: (item) => focusItem(childItems(item)[0] ?? following(item)),
  ArrowUp: (item) => focusItem(item.previousElementSibling ? lastShown(item.previousElementSibling) : parentItem(item)),
  ArrowRight: (item) => (item.ariaExpanded === "false" ? (item.ariaExpanded = "true") : focusItem(childItems(item)[0])),
  ArrowLeft: (item) => (item.ariaExpanded === "true" ? (item.ariaExpanded = "false") : focusItem(parentItem(item))),
  Home: () => focusItem(tree.firstElementChild),
  End: () => focusItem(lastShown(tree.firstElementChild)),
  Enter: (item, event) => pick(nodes.get(item.dataset.id), event.shiftKey),
};

tree.addEventListener("keydown", (event) => {
  const action = treeKeys[event.key === " " ? "Enter" : event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action(currentItem, event);
});

tree.addEventListener("click", (event) => {
  const clicked = event.target.closest(".twisty, .node");
  if (!clicked || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const item = clicked.parentElement;
  focusItem(item);
  if (clicked.matches(".twisty")) item.ariaExpanded = String(item.ariaExpanded === "false");
  else pick(nodes.get(item.dataset.id), event.shiftKey);
});

byId("expand").addEventListener("click", () => {
  for (const item of tree.querySelectorAll("[aria-expanded]")) item.ariaExpanded = "true";
});

byId("collapse").addEventListener("click", () => {
  for (const item of tree.querySelectorAll("[aria-expanded]")) item.ariaExpanded = "false";
  // The trunk stays open, or nothing would be left to see.
  for (let trunk = [tree.firstElementChild]; trunk.length === 1 && trunk[0].ariaExpanded; ) {
    trunk[0].ariaExpanded = "true";
    trunk = [...childItems(trunk[0])].filter((item) => item.matches(".branch"));
  }
  makeCurrent(tree.firstElementChild);
});

byId("labelset").addEventListener("change", (event) => {
  const versus = view.comparing ? (view.versus?.id ?? "") : undefined;
  go({ node: view.node?.id, versus, duty: view.need?.id, labels: event.target.value });
});

function gapMark(status) {
  const { sign, tone } = records.statuses[status];
  return element("span", { class: `gap ${tone}`, title: status, "aria-hidden": true }, sign);
}

let markedLabelset;
function markGaps() {
  byId("labelset").value = view.labelset?.name ?? "";
  if (markedLabelset === view.labelset) return;
  markedLabelset = view.labelset;
  for (const mark of tree.querySelectorAll(".gap")) {
    mark.closest("li").ariaDescription = null;
    mark.remove();
  }
  for (const [id, mark] of Object.entries(view.labelset?.gaps ?? {})) {
    if (!items.has(id)) continue;
    const [status] = records.marks[mark];
    chipOf(items.get(id)).append(gapMark(status));
    items.get(id).ariaDescription = status;
  }
  byId("gap-legend").hidden = !view.labelset;
  if (!view.labelset) return;
  const { counts, scope } = view.labelset;
  byId("gap-legend").replaceChildren(
    ...Object.keys(counts).map((status) => element("span", { title: records.statuses[status].meaning }, gapMark(status), `${counts[status]} ${status}`)),
    element("span", { class: "muted" }, `categories, each by its own kinds (scope: ${scope})`),
  );
}

viewListeners.push(() => {
  const picked = [view.node, view.versus].filter(Boolean).map(itemOf);
  for (const item of tree.querySelectorAll("[aria-selected]")) item.ariaSelected = null;
  for (const item of picked) item.ariaSelected = "true";
  for (const [id, item] of items) {
    const lacks = view.need && !dutiesOf(nodes.get(id)).some((duty) => records.needs[duty.need] === view.need);
    item.classList.toggle("dimmed", Boolean(lacks));
  }
  markGaps();
  const shown = picked.at(-1) ?? (view.need && tree.querySelector("li:not(.dimmed)"));
  // After the details have opened, which on a narrow screen takes room from the tree.
  if (shown) queueMicrotask(() => makeCurrent(shown, shown === currentItem ? "nearest" : "center"));
});
