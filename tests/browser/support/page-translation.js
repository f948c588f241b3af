// An init script that treats the page as Chrome's translation does: it swaps each text node for
// elements of its own, and changes the order of a sentence's parts. The words stay in English.
export function translatePage() {
  const swappedOut = new MutationObserver(([{ target }]) => console.error(`“${target.data}” was written to a text node that has left the page`));

  function translate() {
    const app = document.getElementById("app");
    if (!app) return;
    const [texts, walker] = [[], document.createTreeWalker(app, NodeFilter.SHOW_TEXT)];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const fresh = texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, textarea, [translate=no]"));
    const sentences = new Set(fresh.map((text) => text.parentElement));
    for (const text of fresh) {
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data;
      text.replaceWith(outer);
      swappedOut.observe(text, { characterData: true });
    }
    // Tests find a button by its words, so those keep their order.
    for (const sentence of sentences) if (!sentence.closest("button")) sentence.append(sentence.firstChild);
  }

  new MutationObserver(translate).observe(document, { childList: true, characterData: true, subtree: true });
}
