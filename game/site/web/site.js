// Loads the Go program, and connects it to the page. The builder joins this to
// Go's wasm_exec.js, turtle's own page code, and the other scripts in this folder.

/** What the Go program calls. */
globalThis.site = {
  draw,
  /** @param {string} text what is wrong with the address */
  complain: (text) => Object.assign(document.getElementById("problem"), { hidden: false, textContent: text }),
  /** @param {string} name @param {string} text */
  download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
  },
};

/** Covers the window with a message. @param {string} message @param {string} [button] what the button that reloads says */
function cover(message, button) {
  document.getElementById("cover").hidden = false;
  document.getElementById("message").textContent = message;
  document.querySelectorAll("#buttons, #line").forEach((control) => (control.disabled = true));
  document.querySelector("progress").hidden = true;
  const again = document.getElementById("again");
  Object.assign(again, { hidden: !button, textContent: button, onclick: () => location.reload() });
  again.focus({ preventScroll: true });
}

/** Fetches the program, showing how far it has got. @returns {Promise<ArrayBuffer>} */
async function load() {
  const { wasm, bytes } = document.body.dataset;
  cover("Loading the game…");
  const progress = Object.assign(document.querySelector("progress"), { hidden: false, max: bytes, value: 0 });
  const response = await fetch(wasm);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for game.wasm`);
  }
  const reader = response.body.getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    progress.value += piece.value.length;
  }
  const whole = new Blob(pieces);
  if (whole.size !== Number(bytes)) {
    throw new Error(`game.wasm has ${whole.size} bytes, and this page expects ${bytes}`);
  }
  return whole.arrayBuffer();
}

/** @param {Program} program */
function connectButtons(program) {
  const focusWindow = () => program.canvas.focus({ preventScroll: true });
  document.querySelector("main").onclick = (event) => {
    const button = event.target.closest("#buttons button, #around button");
    if (!button) return;
    if (button.dataset.key) {
      if (button.dataset.key === "Escape" && game.showsKeys) program.key("?"); // or Escape would only put the list away
      program.key(button.dataset.key);
    } else if (button.id === "inspect") {
      chosen.inspecting = !chosen.inspecting;
    } else {
      chosen.neighbor = Number(button.value);
      document.getElementById("stateAt").scrollIntoView({ block: "nearest" });
    }
    draw();
    if (event.detail > 0) {
      focusWindow(); // after a real click, Space should pause, and not press this button again
    }
  };
  program.canvas.addEventListener("pointerdown", () => program.useButton(chosen.inspecting ? 3 : 1), { capture: true });
  document.querySelectorAll("#buttons, #line").forEach((control) => (control.disabled = false));
  focusWindow();
}

async function play() {
  if (location.protocol === "file:") {
    cover("A browser won't run the game straight from a file.\n\n" +
      "Upload this folder to a web server. Or, in this folder, run\npython3 -m http.server\nand open localhost:8000");
    return;
  }
  if (typeof WebAssembly !== "object") {
    cover("This browser has no WebAssembly, or has it turned off. Try an up-to-date Firefox, Chrome, Edge or Safari.");
    return;
  }

  let program;
  try {
    program = await startTurtle(await load(), document.getElementById("turtle"), {
      args: [document.body.dataset.game, location.search.slice(1, 5000)], // Go has room for no more
      print: printInConsole,
      scrolls: true,
      largest: 100,
      keyboard: document.body,
    });
  } catch (error) {
    cover(`The game could not be loaded: ${error.message}\n\nCheck your connection. If this is your site, upload all of ` +
      "the folder again, to a server that lets pages run WebAssembly and serves files that end in .wasm.", "Try again");
    return;
  }
  document.getElementById("cover").hidden = true;
  connectButtons(program);
  connectConsole(program);
  const exitCode = await program.ended;
  cover(exitCode === 0 ? "The window has closed." : "The game has stopped. The console says why.", "Play again");
}

play();
