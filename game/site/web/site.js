// Loads the Go program, and connects it to the page. The builder joins this to
// Go's wasm_exec.js, turtle's own page code, console.js and code.js.

/** What the Go program calls. It sets wantsLine. */
globalThis.site = {
  show: showValues,
  wantsLine: () => false,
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
  document.getElementById("buttons").disabled = true;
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
function connectControls(program) {
  const focusWindow = () => program.canvas.focus({ preventScroll: true });
  const inspect = document.getElementById("inspect");
  /** @param {boolean} isOn */
  function setInspecting(isOn) {
    inspect?.setAttribute("aria-pressed", isOn);
    program.useButton(isOn ? 3 : 1);
  }
  document.getElementById("buttons").onclick = (event) => {
    const button = event.target;
    if (button.dataset.key) {
      program.key(button.dataset.key);
    }
    if (button === inspect) {
      setInspecting(inspect.getAttribute("aria-pressed") !== "true");
    } else if (["r", "c"].includes(button.dataset.key)) {
      setInspecting(false); // it is time to click cells again
    }
    if (event.detail > 0) {
      focusWindow(); // after a real click, Space should pause, and not press this button again
    }
  };
  document.getElementById("buttons").disabled = false;
  focusWindow();

  // The window takes keys from all of the page, so keep back those that scroll. Only Lights Out has a use for any.
  addEventListener("keydown", (event) => {
    const movesCursor = document.body.dataset.game === "lightsout" && /^Arrow/.test(event.key) && !event.target.closest("#code, #output");
    if (/^(Arrow|Page|Home|End)/.test(event.key) && !movesCursor) {
      event.stopPropagation();
    }
  }, { capture: true });

  readConsole((line) => {
    if (!document.getElementById("cover").hidden) {
      printInConsole("The game has ended.\n");
    } else if (site.wantsLine()) {
      program.type(line);
      setTimeout(() => site.wantsLine() || focusWindow(), 100); // it took the answer, so keys are for the window now
    } else {
      printInConsole("The game is not asking now. Restart goes back to the question.\n");
    }
  });
}

async function play() {
  readConsole(() => printInConsole("The game has not started.\n"));
  if (location.protocol === "file:") {
    cover("A browser won't run the game straight from a file.\n\n" +
      "Upload this folder to a web server. Or, in this folder, run\npython3 -m http.server\nand open localhost:8000");
    return;
  }
  if (typeof WebAssembly !== "object") {
    cover("This browser has no WebAssembly, or has it turned off. Try an up-to-date Firefox, Chrome, Edge or Safari.");
    return;
  }

  const pattern = new URLSearchParams(location.search).get("pattern")?.slice(0, 100) ?? "";
  document.querySelectorAll("option").forEach((option) => (option.selected = option.value === pattern));
  const score = document.getElementById("score");
  let program;
  try {
    program = await startTurtle(await load(), document.getElementById("turtle"), {
      args: [document.body.dataset.game, pattern],
      print: printInConsole,
      onTitle: (title) => score?.replaceChildren(title.split(": ")[1] ?? ""),
      largest: 100,
      keyboard: document.body,
    });
  } catch (error) {
    cover(`The game could not be loaded: ${error.message}\n\nCheck your connection. If this is your site, upload all of ` +
      "the folder again, to a server that lets pages run WebAssembly and serves files that end in .wasm.", "Try again");
    return;
  }
  document.getElementById("cover").hidden = true;
  connectControls(program);
  const exitCode = await program.ended;
  cover(exitCode === 0 ? "The window has closed." : "The game has stopped. The console says why.", "Play again");
}

play();
