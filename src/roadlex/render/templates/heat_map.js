// Explains the picked cell of a heat map, and moves the pick with the arrow keys.

for (const map of document.querySelectorAll(".heat-map")) {
  const { lines, explanations } = JSON.parse(map.querySelector("script").textContent);
  const grid = map.querySelector("table");
  let current = grid.querySelector("td");
  if (!current) continue;
  current.tabIndex = 0;

  const explain = (cell) => {
    const headings = [cell.parentElement.cells[0], grid.rows[0].cells[cell.cellIndex]];
    const [summary, lists] = explanations[cell.dataset.n] ?? ["None.", []];
    for (const marked of grid.querySelectorAll(".marked")) marked.classList.remove("marked");
    for (const heading of headings) heading.classList.add("marked");
    current.ariaSelected = null;
    if (cell !== current) current.removeAttribute("tabindex");
    current = cell;
    cell.ariaSelected = "true";
    const parts = lists.flatMap(([heading, positions]) => [
      element("h4", {}, heading),
      element("ul", {}, positions.map((position) => element("li", {}, lines[position]))),
    ]);
    const title = element("h3", {}, headings.map((heading) => heading.textContent).join(" → "));
    map.querySelector(".readout").replaceChildren(title, element("p", {}, summary), ...parts);
  };

  const focusCell = (cell) => {
    if (!cell?.matches("td")) return;
    cell.tabIndex = 0;
    cell.focus();
  };

  grid.addEventListener("focusin", (event) => explain(event.target));
  grid.addEventListener("click", (event) => focusCell(event.target));
  grid.addEventListener("keydown", (event) => {
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    focusCell(grid.rows[current.parentElement.rowIndex + step[0]]?.cells[current.cellIndex + step[1]]);
  });
}
