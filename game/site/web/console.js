// The console under the grid.

/** @param {string} text */
function printInConsole(text) {
  const mostLetters = 20000;
  const output = document.getElementById("output");
  output.textContent = (output.textContent + text).slice(-mostLetters);
  output.scrollTop = output.scrollHeight;
}

/** Passes on each line that is typed, having shown it. @param {(line: string) => void} take */
function readConsole(take) {
  document.getElementById("console").onsubmit = (event) => {
    event.preventDefault();
    const input = document.getElementById("line");
    printInConsole(input.value + "\n");
    take(input.value);
    input.value = "";
  };
}
