// Drawing the page. After every change the Go program sends all its values, and this
// puts them in the page's blanks. data-says is a text with {names}. The others list
// values, as name=value: data-when those under which a part shows, data-ran those
// that mark a line, data-acts those that enable a button, and data-on those that light it.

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

/** @param {HTMLElement} part @param {Values} values */
function fill(part, values) {
  const each = (name, change) => part.querySelectorAll(`[data-${name}]`).forEach((element) => change(element, element.dataset[name]));
  each("when", (element, condition) => element.toggleAttribute("hidden", !holds(condition, values)));
  each("ran", (line, condition) => line.classList.toggle("marked", values.step !== "none" && holds(condition, values)));
  each("acts", (button, condition) => button.toggleAttribute("disabled", !holds(condition, values)));
  each("on", (button, condition) => button.setAttribute("aria-pressed", holds(condition, values)));
  each("says", (blank, words) => {
    const inPython = blank.closest(".python") !== null;
    const applies = blank.closest(".line:not(.marked), [hidden]") === null;
    const text = applies ? words.replace(/{(\w+)}/g, (_, name) => spell(values[name], inPython)) : "";
    if (blank.textContent !== text) {
      blank.textContent = text; // only now, or a screen reader would say it again
    }
  });
}

/** The game's last values. @type {Values} */
let game = {};

/** What the visitor has chosen on the page itself. draw drops a choice that no longer applies. */
const chosen = { inspecting: false, neighbor: -1 };

/** @param {Values} values */
function draw(values = game) {
  const before = game;
  game = values;
  if (!values.painting) {
    keepAddress();
  }
  if (values.pattern !== before.pattern) {
    document.querySelector("#patterns select").value = values.pattern;
  }
  if (values.restarts !== before.restarts) {
    chosen.inspecting = false; // it is time to click cells again
  }
  if (values.i !== before.i || values.j !== before.j) {
    chosen.neighbor = -1;
  }

  const neighbors = values.around ?? [];
  const interest = (neighbor) => 2 * !neighbor.inside + neighbor.found; // one beyond the edge has most to teach
  const followed = neighbors[chosen.neighbor] ?? [...neighbors].sort((a, b) => interest(b) - interest(a))[0];
  const inspecting = chosen.inspecting && { inspecting: true, canRestart: true, canClear: true }; // either ends it
  fill(document.body, { ...values, ...followed, ...inspecting });
  neighbors.forEach((neighbor, n) => drawNeighbor(document.querySelectorAll("#around button")[n], neighbor, neighbor === followed));
  document.getElementById("ring").setAttribute("style", `--x: ${values.x}; --y: ${values.y}; --size: ${values.size}`);
  Object.assign(document.body.dataset, { step: values.step, generation: values.generation, state: values.state, zoomed: values.zoomed });

  const code = document.getElementById("code");
  code.setAttribute("aria-busy", values.phase === "running");
  if (values.step !== before.step) {
    code.scrollTop = values.step === "pass2" ? code.scrollHeight : 0; // the rule comes last
  }
}

/** @param {HTMLButtonElement} button @param {Values} neighbor @param {boolean} isFollowed */
function drawNeighbor(button, neighbor, isFollowed) {
  const wrapped = game.periodic ? `→ [${neighbor.wrappedRow}][${neighbor.wrappedColumn}]` : "outside";
  button.firstChild.textContent = `[${neighbor.row}][${neighbor.column}]`;
  button.lastChild.textContent = neighbor.inside ? "" : wrapped;
  button.className = button.title = neighbor.found ? "alive" : "dead";
  button.setAttribute("aria-pressed", isFollowed && !button.disabled);
}
