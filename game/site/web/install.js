// The line that installs turtlelife from this site. pip reads the page, and follows its links to the wheels.

/** @returns {string} */
function installLine() {
  const python = /Win/.test(navigator.platform) ? "py" : /Mac/.test(navigator.platform) ? "python3" : "python";
  const page = new URL("index.html", location).href;
  const isTrusted = location.protocol !== "http:" || /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname); // by pip
  return `${python} -m pip install --no-index --find-links ${/^[\w:/.~%-]+$/.test(page) ? page : `"${page}"`}` +
    `${isTrusted ? "" : " --trusted-host " + location.hostname} turtlelife`;
}

const installPanel = document.getElementById("install");
if (installPanel) {
  document.getElementById("pip").replaceChildren(installLine());
  addEventListener("click", (event) => (installPanel.open &&= installPanel.contains(event.target)));
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !installPanel.open) return;
    installPanel.open = false;
    event.stopPropagation(); // or it would stop the game too
  }, { capture: true });
}
