import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  { ignores: ["static/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
