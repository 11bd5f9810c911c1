// This file has a fixed address. It runs even when a cached page names a release that is gone.
// No catalogue can be fetched then, so the page is in English.
addEventListener("load", async () => {
  "use strict";
  if (window.host?.hasBooted) return;
  const named = document.querySelector("script[src$='boot.js']").getAttribute("src");
  const fresh = await fetch("./", { cache: "reload" }).then((response) => response.text(), () => named);
  if (fresh.includes("boot.js") && !fresh.includes(named)) return location.reload();
  document.documentElement.dataset.state = "error";
  document.getElementById("error").textContent = "The page could not load its files. Check your connection and reload.";
  document.getElementById("problem").hidden = false;
});
