import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { full } from 'acorn-walk';
import postcss from 'postcss';
import parseValue from 'postcss-value-parser';
import { expect, test } from 'vitest';
import { features, lackedBy } from '../support/oldest-browsers.ts';

const ASSETS = new URL('../../dist/web/assets/', import.meta.url);
const built = (pattern) =>
  readdirSync(ASSETS)
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, source: readFileSync(new URL(name, ASSETS), 'utf8') }));

/** All of ES2022 is in the oldest browsers, but for these. */
function newerSyntax(source) {
  const found = [];
  const options = { ecmaVersion: 2022, sourceType: 'module', allowAwaitOutsideFunction: false };
  full(parse(source, options), (node) => {
    if (node.type === 'StaticBlock') found.push('a static block');
    if (/\(\?<[=!]/.test(node.regex?.pattern)) found.push(node.raw);
    // The build turns a literal that it cannot rewrite into a call, which fails just the same.
    if (node.callee?.name === 'RegExp') {
      const [pattern, flags] = node.arguments.map((text) => text.value ?? text.quasis?.[0].value.cooked);
      if (/\(\?<[=!]/.test(pattern) || flags?.includes('v')) found.push(`/${pattern}/${flags ?? ''}`);
    }
  });
  return found;
}

test('the scripts hold no syntax that the oldest browsers lack', () => {
  const scripts = built(/^(?!built-ins).*\.js$/);
  expect(scripts.length).toBeGreaterThan(10);
  expect(
    scripts.flatMap(({ name, source }) => newerSyntax(source).map((what) => `${name}: ${what}`)),
  ).toEqual([]);
  expect(newerSyntax('class A { static { /(?<=a)/; RegExp(`a`, `v`) } }')).toHaveLength(3);
});

test('any browser can read the check that turns the too old away', () => {
  const [{ source }] = built(/^check-browser.*\.js$/);
  expect(parse(source, { ecmaVersion: 5 }).body).not.toEqual([]);
});

/** A browser that ignores one of these loses only polish. */
const POLISH = [
  /^(::backdrop|@page|-webkit-.*)$/,
  /^(accent-color|color-scheme|(forced-|print-)?color-adjust|appearance|cursor)\b/,
  /^(font-synthesis|text-wrap|text-size-adjust|overflow-wrap: anywhere|user-select: all)\b/,
  /^(contain|(over)?scroll-behavior|scrollbar-width)\b/,
  // Grids have always had these words. An old flexbox ignores them, and packs its items at the start.
  /^(align|justify)-\w+: (start|end|safe)$/,
];

function newerStyles(source) {
  const { properties, selectors, types, 'at-rules': atRules } = features.css;
  const found = new Set();
  const check = (name, feature) => lackedBy(feature).length > 0 && found.add(name);
  postcss.parse(source).walk((node) => {
    if (node.type === 'atrule') {
      check(`@${node.name}`, atRules[node.name]);
      if (node.name === 'media' && /[<>]/.test(node.params)) check(node.params, atRules.media.range_syntax);
    }
    if (node.type === 'rule') {
      if (node.parent.type === 'rule') check('nesting', selectors.nesting);
      for (const [whole, name] of node.selector.matchAll(/::?([a-z][\w-]+)/g)) check(whole, selectors[name]);
    }
    if (node.type !== 'decl') return;
    check(node.prop, properties[node.prop]);
    parseValue(node.value).walk(({ type, value }) => {
      if (type === 'function') check(`${value}()`, types[value] ?? types.color[value]);
      if (type !== 'word') return;
      check(`${node.prop}: ${value}`, properties[node.prop]?.[value]);
      const { unit = '' } = parseValue.unit(value) || {};
      if (/^([dsl]v|cq)|^r?lh$/.test(unit)) found.add(unit);
    });
  });
  return [...found].filter((name) => !POLISH.some((known) => known.test(name)));
}

test("the older browsers' stylesheet holds nothing that they lack and need", () => {
  const [older] = built(/^older.*\.css$/);
  const [current] = built(/^style.*\.css$/);
  expect(newerStyles(older.source)).toEqual([]);
  expect(newerStyles(current.source)).toEqual(
    expect.arrayContaining(['@layer', 'dvh', 'color-mix()', 'rotate']),
  );
});
