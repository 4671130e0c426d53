// Shows only the articles that have every word typed, or are in a section with such a title,
// whatever their accents and capitals. A section that has an article of that name comes first.
{
  const field = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const nothing = /** @type {HTMLElement} */ (document.getElementById("nothing"));

  /** @param {string} text */
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase();

  const search = () => {
    const words = plain(field.value).split(/\s+/).filter(Boolean);
    const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("section > :not(h2), header"));
    for (const part of parts) {
      const text = plain(`${part.closest("section")?.querySelector("h2")?.textContent ?? ""} ${part.textContent}`);
      part.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
    }
    for (const section of document.querySelectorAll("section")) {
      section.hidden = !section.querySelector(":scope > :not(h2, [hidden])");
      const titles = [...section.querySelectorAll(":scope > article > :is(h3, h4)")];
      const isNamed = titles.some((title) => words.every((word) => plain(title.textContent ?? "").includes(word)));
      section.classList.toggle("unnamed", words.length > 0 && !isNamed);
    }
    nothing.hidden = document.querySelector("section:not([hidden])") !== null;
  };

  field.addEventListener("input", search);
  // A link may lead to what the search has hidden.
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a") && field.value) {
      field.value = "";
      search();
    }
  });
}
