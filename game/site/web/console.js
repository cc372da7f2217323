// The console under the grid.

/** @param {string} text */
function printInConsole(text) {
  const mostLetters = 20000;
  const output = document.getElementById("output");
  output.textContent = (output.textContent + text).slice(-mostLetters);
  output.scrollTop = output.scrollHeight;
}

/** Shows each line that is typed, and passes it on. @param {Program} program */
function connectConsole(program) {
  const input = document.getElementById("line");
  document.getElementById("console").onsubmit = (event) => {
    event.preventDefault();
    printInConsole(input.value + (game.canStart ? "\n" : "\nPress Stop first. Then 1 or 2 plays the same seed again.\n"));
    if (game.canStart) program.type(input.value);
    input.value = "";
    setTimeout(() => game.canStart && !game.paused || program.canvas.focus({ preventScroll: true }), 100); // in a run, keys are for the window
  };
}
