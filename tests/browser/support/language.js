// A made-up language, longer than English and with none of its letters.
import { readFileSync } from "node:fs";
import { Transformer, parse, serialize } from "@fluent/syntax";
import { Ayo } from "./fixtures.js";

export const LANGUAGES = JSON.parse(readFileSync("dist/index.html", "utf8").match(/id="languages">(.*?)</)[1]);

const ACCENTED = [..."áƀçđéƒĝĥíĵķĺɱñóþɋŕšŧúṽŵẋýž"];

function madeUp(letter) {
  const accented = ACCENTED[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
  return (letter < "a" ? accented.toUpperCase() : accented) + ("aeiou".includes(letter) ? accented : "");
}

class Translator extends Transformer {
  visitTextElement(node) {
    return Object.assign(node, { value: node.value.replace(/[a-z]/gi, madeUp) });
  }

  visitFunctionReference(node) {
    if (node.id.name === "YORUBA") this.visitTextElement(node.arguments.positional[0]);
    return node;
  }
}

// Gives the page that language in place of English. It passes for Greek, so that dates have no Latin letters either.
export function useMadeUpLanguage(page) {
  return page.route("**/locales/en/*.ftl", async (route) => {
    const english = readFileSync(`dist${new URL(route.request().url()).pathname}`, "utf8");
    await route.fulfill({ body: serialize(new Translator().visit(parse(english))).replace(/^language-tag = .*/m, "language-tag = el") });
  });
}

// The game in that language. Buttons are still asked for in English, and a name in one stays as it is.
export class AyoAbroad extends Ayo {
  button = (name) => {
    const pattern = name.source ?? `^${name.replace(/[?.]/g, "\\$&")}$`;
    return this.page.getByRole("button", { name: new RegExp(pattern.replace(/[a-z]/gi, (letter) => `(?:${letter}|${madeUp(letter)})`)) });
  };
}

// Runs in the page. Returns each text or label that has a Latin letter in it, other than a house's or those of the `given` words.
export function englishOnShow(given) {
  const app = document.getElementById("app");
  const texts = [];
  for (const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT); walker.nextNode(); ) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
    texts.push(...[...app.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)));
  }
  const rest = (text) => given.reduce((text, word) => text.replaceAll(word, ""), text).replace(/(?<!\p{L})[a-f](?!\p{L})/giu, "");
  return texts.filter((text) => /[a-z]/i.test(rest(text)));
}
