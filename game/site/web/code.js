// The code beside the game. The Go program sends values, and this puts them in
// the page's blanks: data-says is a text with {names}, and data-when and data-ran
// list the values under which a sentence shows or a line is marked.

/** @typedef {Object<string, any>} Values */

/** @param {string} condition @param {Values} values @returns {boolean} */
function holds(condition, values) {
  return condition.split(" ").filter(Boolean).every((test) => {
    const [name, wanted] = test.split("=");
    return String(values[name]) === wanted;
  });
}

/** @param {any} value @param {boolean} inPython @returns {string} */
function spell(value, inPython) {
  if (typeof value === "number") {
    const cut = Math.trunc(Number((value * 1000).toFixed(6))) / 1000; // rounding could show 17.9999 as 18
    return Math.abs(cut - value) < 1e-9 ? String(cut) : cut + "…";
  }
  if (inPython && typeof value === "boolean") {
    return value ? "True" : "False";
  }
  return String(value);
}

/** @param {HTMLElement} view @param {Values} values */
function fill(view, values) {
  for (const sentence of view.querySelectorAll("[data-when]")) {
    sentence.hidden = !holds(sentence.dataset.when, values);
  }
  for (const line of view.querySelectorAll("[data-ran]")) {
    line.classList.toggle("marked", holds(line.dataset.ran, values));
  }
  for (const blank of view.querySelectorAll("[data-says]")) {
    const inPython = blank.closest(".python") !== null;
    const applies = blank.closest(".line:not(.marked), [data-when][hidden]") === null;
    blank.textContent = applies ? blank.dataset.says.replace(/{(\w+)}/g, (_, name) => spell(values[name], inPython)) : "";
  }
}

/** Draws the cell among its neighbours, each a button that follows it through the code.
 * @param {HTMLElement} view @param {Values} cell */
function showNeighbors(view, cell) {
  const stateAt = document.getElementById("stateAt"); // the student's site has no code to follow them through
  const buttons = cell.around.map((neighbor) => {
    const button = document.createElement("button");
    button.append(`[${neighbor.row}][${neighbor.column}]`);
    if (!neighbor.inside) {
      const where = button.appendChild(document.createElement("b"));
      where.textContent = cell.periodic ? `→ [${neighbor.wrappedRow}][${neighbor.wrappedColumn}]` : "outside";
    }
    button.className = neighbor.found ? "alive" : "dead";
    button.disabled = !stateAt;
    button.title = button.className;
    button.onclick = (event) => {
      follow(neighbor);
      if (event.detail > 0) {
        document.querySelector("canvas").focus({ preventScroll: true }); // so that the window's keys go on working
      }
      stateAt.scrollIntoView({ block: "nearest" });
    };
    return button;
  });
  /** @param {Values} neighbor */
  function follow(neighbor) {
    buttons.forEach((button, n) => button.setAttribute("aria-pressed", !button.disabled && cell.around[n] === neighbor));
    fill(view, { ...cell, ...neighbor });
  }

  const middle = document.createElement("span");
  middle.textContent = `[${cell.i}][${cell.j}]`;
  middle.className = cell.state ? "alive" : "dead";
  document.getElementById("around").replaceChildren(...buttons.slice(0, 4), middle, ...buttons.slice(4));

  // Start with the one that has most to teach.
  const interest = (neighbor) => 2 * !neighbor.inside + neighbor.found;
  follow(cell.around.reduce((best, neighbor) => (interest(neighbor) > interest(best) ? neighbor : best)));
}

/** @param {Values} values */
function showValues(values) {
  const ring = document.getElementById("ring");
  const outdated = document.getElementById("outdated");
  if (values.view === "game") {
    Object.assign(document.body.dataset, { generation: values.generation, population: values.population });
    const pause = document.getElementById("pause");
    const label = values.paused ? "Resume" : "Pause";
    if (pause.textContent !== label) {
      pause.textContent = label;
    }
    outdated.hidden = !values.outdated;
    ring.hidden ||= values.outdated;
    return;
  }

  const view = document.getElementById(values.view);
  for (const other of document.querySelectorAll(".view")) {
    other.hidden = other !== view;
  }
  ring.hidden = values.view !== "cell" || values.step === "inspect"; // the window outlines an inspected cell itself
  outdated.hidden = true;
  const code = document.getElementById("code");
  if (values.view === "click") {
    view.querySelector(".invitation").hidden = true;
    fill(view, values);
    code.scrollTop = 0;
  } else {
    ring.style.setProperty("--x", values.x);
    ring.style.setProperty("--y", values.y);
    showNeighbors(view, values);
    code.scrollTop = values.step === "pass2" ? code.scrollHeight : 0; // the rule comes last
  }
}
