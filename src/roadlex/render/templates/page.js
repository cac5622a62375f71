// What every page needs: a way to make elements, and the tabs.

/** Strings among the children become text nodes, so no user's text is ever read as markup. */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Alike for Fußgänger, Fussgaenger and FUSSGANGER. */
function folded(text) {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ß", "ss")
    .replace(/([aou])e+/g, "$1")
    .replace(/[\s_-]+/g, " ")
    .trim();
}

function showSection() {
  const sections = [...document.querySelectorAll("main > section")];
  const name = location.hash.includes("=") ? "hierarchy" : location.hash.slice(1);
  const shown = sections.find((section) => section.id === name) ?? sections[0];
  for (const section of sections) section.hidden = section !== shown;
  for (const tab of document.querySelectorAll("header nav a")) {
    tab.ariaCurrent = tab.hash === `#${shown.id}` ? "page" : null;
  }
  document.body.dataset.section = shown.id;
}

addEventListener("hashchange", showSection);
showSection();

// Sorts any table by a column. A long table or list can be filtered, and starts with its first rows.

/** Returns what to call after the rows of `body` have been reordered. */
function shorten(body, frame, firstRows) {
  const total = body.children.length;
  if (total <= firstRows + 5) return () => {};
  const filter = element("input", { type: "search", placeholder: "Filter rows", "aria-label": "Filter rows" });
  const count = element("output", {});
  const more = element("button", { type: "button", class: "more" });
  const textOf = (row) => folded([...row.childNodes].map((part) => part.textContent).join(" "));
  let texts;

  function refresh() {
    const words = folded(filter.value).split(" ").filter(Boolean);
    const rows = [...body.children];
    if (words.length) texts ??= new Map(rows.map((row) => [row, textOf(row)]));
    let matching = 0;
    for (const row of rows) {
      const matches = words.every((word) => texts.get(row).includes(word));
      matching += matches;
      row.classList.toggle("surplus", !matches || matching > firstRows);
    }
    count.textContent = (words.length ? `${matching} of ` : "") + counted(total, "row");
    more.textContent = `Show all ${counted(matching, "row")}`;
    more.hidden = matching <= firstRows;
  }

  frame.before(element("div", { class: "table-tools" }, filter, count));
  frame.after(more);
  filter.addEventListener("input", refresh);
  more.addEventListener("click", () => {
    firstRows = Infinity;
    refresh();
    filter.focus({ preventScroll: true });
  });
  refresh();
  return refresh;
}

function sortRows(body, heading) {
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
  const collator = new Intl.Collator("en", { numeric: true });
  const keyed = [...body.rows].map((row) => {
    const text = row.cells[heading.cellIndex].textContent.trim();
    const number = parseFloat(text.replaceAll(",", ""));
    return { row, text, number: Number.isNaN(number) ? -Infinity : number };
  });
  keyed.sort((a, b) => sign * (a.number - b.number || collator.compare(a.text, b.text)));
  for (const { row } of keyed) body.append(row);
}

for (const table of document.querySelectorAll("table.rows")) {
  const body = table.tBodies[0];
  const refresh = shorten(body, table.parentElement, Number(table.dataset.firstRows ?? 12));
  for (const heading of body.rows.length > 3 ? table.tHead.rows[0].cells : []) {
    if (!heading.textContent) continue;
    const button = element("button", { type: "button", title: "Sort" }, [...heading.childNodes]);
    button.addEventListener("click", () => {
      sortRows(body, heading);
      refresh();
    });
    heading.append(button);
  }
}

for (const list of document.querySelectorAll(".outline")) shorten(list, list, 8);
