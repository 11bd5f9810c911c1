// Dialogs and the menu, which open and close whether or not Python is here.
(() => {
  "use strict";
  const $ = (id) => document.getElementById(id);

  addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-shows]");
    if (opener) $(opener.dataset.shows).showModal();
    if (!target.closest("#share > summary, #share label")) closeMenu();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());

  function closeMenu() {
    if ($("share").open && $("share").contains(document.activeElement)) $("share").firstElementChild.focus();
    $("share").open = false;
  }

  // An open dialog covers and silences all that is outside it, so messages move in.
  const follower = new MutationObserver(() => (document.querySelector("dialog[open]") ?? $("main")).append($("floating")));
  for (const dialog of document.querySelectorAll("dialog")) follower.observe(dialog, { attributeFilter: ["open"] });
})();
