// Finds what the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full as walkScript } from "acorn-walk";
import * as css from "css-tree";
import loadWabt from "wabt";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: 96, chrome_android: 96, safari: 15.6, safari_ios: 15.6, firefox: 98 };

const wasmInPolicies = data.http.headers["Content-Security-Policy"]["script-src"]["wasm-unsafe-eval"].__compat.support;
export const POLICY_NEEDS = Object.fromEntries(Object.keys(OLDEST).map((browser) => [browser, [wasmInPolicies[browser]].flat()[0].version_added]));

// Whether the data knows this feature, and one of the oldest browsers is without it.
function isLacking(feature, prefix) {
  const works = (oldest) => (entry) =>
    parseFloat(String(entry.version_added).replace("≤", "")) <= oldest &&
    !(parseFloat(entry.version_removed) <= oldest) &&
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || entry.prefix === prefix);
  const support = feature?.__compat?.support;
  return Boolean(support) && Object.entries(OLDEST).some(([browser, oldest]) => ![support[browser]].flat().some(works(oldest)));
}

// The data files these under names of its own.
const UNITS = [
  [/^cq/, data.css.types.length.container_query_length_units],
  [/^[dsl]v/, data.css.types.length.viewport_percentage_units_dynamic],
];
const FUNCTIONS = [data.css.types, data.css.types.color, data.css.types.gradient, data.css.types.image, data.css.types["basic-shape"], data.css.types["easing-function"]];

// A browser that ignores these loses a nicety, and nothing else.
const OPTIONAL_PROPERTIES = /^(color-scheme|resize|forced-color-adjust|text-wrap|overflow-clip-margin|overscroll-behavior.*|-webkit-(text-size-adjust|tap-highlight-color|touch-callout))$/;

// What is lacking in a declaration, a selector, or a condition.
function lacksIn(root) {
  const found = [];
  let property;
  css.walk(root, (node) => {
    const note = (text, feature, prefix) => isLacking(feature, prefix) && found.push(text);
    if (node.type === "Declaration") {
      const { basename, prefix } = css.property(node.property);
      property = prefix || node.property.startsWith("--") ? undefined : data.css.properties[basename];
      // The prefixed form stands beside it.
      note(node.property, property, "-webkit-");
    }
    if (node.type === "Identifier" && !/^cursor$/.test(root.property)) note(node.name, property?.[node.name]);
    if (node.type === "Dimension") note(node.unit, UNITS.find(([pattern]) => pattern.test(node.unit))?.[1] ?? data.css.types.length[node.unit]);
    if (node.type === "Function") note(`${node.name}()`, FUNCTIONS.find((group) => node.name in group)?.[node.name]);
    if (/^Pseudo/.test(node.type) && !node.name.startsWith("-")) note(`:${node.name}`, data.css.selectors[node.name]);
    if (node.type === "NestingSelector") note("nesting", data.css.selectors.nesting);
    if (node.type === "FeatureRange") note("a range in a query", data.css["at-rules"].media.range_syntax);
  });
  return found;
}

// Returns a sheet as the oldest browsers read it, and what they drop from it with nothing in its place.
// What stands under `@supports`, or after a plainer value of the same property, is meant to be dropped.
export function readAsOldest(text) {
  // A blank custom property must keep its space, which the parser would trim.
  const sheet = css.parse(text.replaceAll(": ;", ": blank;"), { parseCustomProperty: true });
  const faults = [];
  css.walk(sheet, function (node, item, list) {
    const drop = (lacks) => {
      faults.push(...lacks.map((lack) => `${lack} in ${css.generate(node).slice(0, 90)}`));
      list.remove(item);
      return css.walk.skip;
    };
    if (node.type === "Atrule") {
      const lacks = isLacking(data.css["at-rules"][node.name]) ? [`@${node.name}`] : node.prelude ? lacksIn(node.prelude) : [];
      if (node.name === "supports" && lacks.length && css.generate(node.prelude).startsWith("not")) {
        node.prelude = css.parse("(color:red)", { context: "atrulePrelude", atrule: "supports" });
      } else if (lacks.length) {
        return drop(["supports", "property", "page"].includes(node.name) ? [] : lacks);
      }
    }
    if (node.type === "Rule" && lacksIn(node.prelude).length) return drop(lacksIn(node.prelude));
    if (node.type === "Declaration" && this.rule && lacksIn(node).length) {
      // A value with var() in it is found wanting too late for the one before it to stand in.
      const hasFallback = item.prev?.data.property === node.property && !/^--|var\(/.test(css.generate(node));
      return drop(hasFallback || OPTIONAL_PROPERTIES.test(node.property) ? [] : lacksIn(node));
    }
  });
  return { text: css.generate(sheet).replaceAll(":blank", ": "), faults };
}

// Types are not known here, so a member is lacking only when every interface that has one of its name lacks it.
export function lacksInScript(text) {
  const globals = { ...data.api, ...data.javascript.builtins, ...data.webassembly.api };
  const found = new Set();
  walkScript(parseScript(text, { ecmaVersion: 2021 }), (node) => {
    if (node.type === "Identifier" && isLacking(globals[node.name])) found.add(node.name);
    if (node.regex?.pattern.match(/\(\?<[=!]/) && isLacking(data.javascript.regular_expressions.lookbehind_assertion)) found.add("lookbehind");
    if (node.type !== "MemberExpression" || node.computed) return;
    const { name } = node.property;
    const owners = Object.hasOwn(globals, node.object.name) ? [globals[node.object.name]] : Object.values(globals);
    const members = owners.map((owner) => owner[`${name}_static`] ?? owner[name]).filter((member) => member?.__compat);
    if (members.length && members.every((member) => isLacking(member))) found.add(name);
  });
  return [...found];
}

// WABT's name for each feature, and the data's.
const WASM_FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
  threads: "threads-and-atomics",
};

// Throws unless the module is valid with only the features of the oldest browsers.
export async function validateAsOldest(bytes) {
  const features = Object.fromEntries(Object.entries(WASM_FEATURES).map(([flag, name]) => [flag, !isLacking({ __compat: data.webassembly[name].__compat })]));
  (await loadWabt()).readWasm(new Uint8Array(bytes), { ...features, check: true }).validate(features);
}
