// The page's address, which holds the game. It also holds what the other game's page has put
// there, and every link to a page of the site carries it all along, so no detour loses a drawing.

/** The game's query as the page opened. The address stays as it was typed until that changes. @type {string | undefined} */
let firstQuery;

/** Puts the game in the address. */
function keepAddress() {
  firstQuery ??= game.address;
  if (game.address === firstQuery) return;
  firstQuery = "outdated";
  document.getElementById("problem").hidden = true;
  const query = queryWith(game.address, location.search);
  if (query !== location.search) {
    try {
      history.replaceState(null, "", location.pathname + query);
    } catch {
      // A browser refuses changes that come too fast. The timer tries again.
    }
    carryAddress();
  }
}

addEventListener("popstate", keepAddress); // Back, after a link within the page, brings an older address
const addressTimer = setInterval(keepAddress, 350); // for a drag, since Safari allows only about three changes a second

document.getElementById("patterns")?.addEventListener("submit", (event) => {
  event.preventDefault();
  location.assign(location.pathname + queryWith("?pattern=" + event.target.pattern.value, location.search));
});
