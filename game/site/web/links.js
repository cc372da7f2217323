// Every page of the site loads this, the comparison too.

/** Returns a query with this page's game from one query, and the others from another. @param {string} own @param {string} others @returns {string} */
function queryWith(own, others) {
  const isOthers = { life: /^puzzle=/, lightsout: /^(pattern|board|boundary)=/ }[document.body.dataset.game] ?? /./;
  const part = (query, wanted) => query.slice(1).split("&").filter((field) => field && isOthers.test(field) === wanted);
  const fields = [...part(own, false), ...part(others, true)];
  return fields.length > 0 ? "?" + fields.join("&") : "";
}

/** Makes each link to another page carry this one's query, which holds the games.
 * @param {boolean} [cameBack] by Back or Forward, to an address in which the other pages' games are out of date */
function carryAddress(cameBack) {
  try {
    if (cameBack) history.replaceState(null, "", location.pathname + queryWith(location.search, sessionStorage.turtlelife ?? location.search) + location.hash);
    sessionStorage.turtlelife = location.search;
  } catch {
    // A browser that blocks cookies blocks this storage too. The links work without it.
  }
  for (const link of document.links) {
    const page = link.getAttribute("href").match(/^\w+\.html/);
    if (page) link.setAttribute("href", page[0] + location.search);
  }
}

carryAddress(performance.getEntriesByType("navigation")[0]?.type === "back_forward");
addEventListener("pageshow", (event) => event.persisted && carryAddress(true));
