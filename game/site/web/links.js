// Every page of the site loads this, the comparison too.

/** Makes each link to another page carry this one's query, which holds the games. */
function carryAddress() {
  for (const link of document.links) {
    const page = link.getAttribute("href").match(/^\w+\.html/);
    if (page) link.setAttribute("href", page[0] + location.search);
  }
}

carryAddress();
