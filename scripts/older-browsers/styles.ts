// Rewrites the app's stylesheet for older browsers. postcss-preset-env does what it can. The steps here cover what
// it leaves, because that depends on variables or on sizes that src/web/older-browsers/units.ts measures.
import postcss, { type Declaration, type Root, type Rule } from 'postcss';
import presetEnv from 'postcss-preset-env';
import parseValue from 'postcss-value-parser';

const UNITS: Record<string, string> = {
  dvh: 'var(--dvh, 1vh)',
  svh: 'var(--dvh, 1vh)',
  lvh: '1vh',
  dvw: '1vw',
  svw: '1vw',
  cqw: 'var(--cqw, 0px)',
  cqi: 'var(--cqw, 0px)',
  cqh: 'var(--cqh, 0px)',
  cqb: 'var(--cqh, 0px)',
  cqmin: 'min(var(--cqw, 0px), var(--cqh, 0px))',
  cqmax: 'max(var(--cqw, 0px), var(--cqh, 0px))',
};

function replaceUnits(sheet: Root): void {
  sheet.walkDecls((declaration) => {
    const value = parseValue(declaration.value).walk((node) => {
      const length = node.type === 'word' && parseValue.unit(node.value);
      if (length && length.unit in UNITS) node.value = `calc(${length.number} * ${UNITS[length.unit]})`;
    });
    declaration.value = value.toString();
  });
}

/** Lists the containers in `--containers`, for the page to measure. */
function listContainers(sheet: Root): void {
  const selectors: string[] = [];
  sheet.walkDecls('container-type', (declaration) => {
    selectors.push((declaration.parent as Rule).selector);
    declaration.cloneBefore({ prop: '--container-type' });
    if (declaration.value === 'size') declaration.cloneBefore({ prop: 'contain', value: 'size layout' });
    declaration.remove();
  });
  sheet.append(`:root{--containers:"${selectors.join()}"}`);
}

const CHANNELS = ['r', 'g', 'b'];
const HEX_COLOUR = /^#([\da-f]{3}|[\da-f]{6})$/i;
const VARIABLE = /^var\((--[\w-]+)\)$/;

/** A colour's red, green and blue, each from 0 to 1. */
function channelsOf(colour: string): string[] | undefined {
  const variable = VARIABLE.exec(colour)?.[1];
  if (variable) return CHANNELS.map((channel) => `var(${variable}-${channel})`);
  const digits = HEX_COLOUR.exec(colour)?.[1];
  const pairs = (digits?.length === 3 ? digits.replace(/./g, '$&$&') : digits)?.match(/../g);
  return pairs?.map((pair) => (Number.parseInt(pair, 16) / 255).toFixed(4));
}

/** `color-mix(in srgb, A SHARE, B)` as arithmetic on channels, which the mixed variables are given as well. */
function replaceColourMixes(sheet: Root): void {
  const mixed = new Set<string>();
  const mix = (parts: string) => {
    const [space, first = '', second = ''] = postcss.list.comma(parts);
    const [colour = '', share = '50%'] = postcss.list.space(first);
    const [from, to] = [channelsOf(colour), channelsOf(second)];
    if (space !== 'in srgb' || !from || !(to || second === 'transparent')) return undefined;
    for (const each of [colour, second]) mixed.add(VARIABLE.exec(each)?.[1] ?? '');
    return to
      ? `rgb(${from.map((own, index) => `calc(${own} * ${share} + ${to[index]} * (100% - ${share}))`)})`
      : `rgba(${from.map((own) => `calc(${own} * 100%)`)},${share})`;
  };
  sheet.walkDecls((declaration) => {
    declaration.value = parseValue.stringify(parseValue(declaration.value).nodes, (node) =>
      node.type === 'function' && node.value === 'color-mix'
        ? mix(parseValue.stringify(node.nodes))
        : undefined,
    );
  });
  // A variable that another one names joins the set, and so gets its own turn.
  for (const name of mixed)
    sheet.walkDecls(name || /^$/, (declaration) => {
      mixed.add(VARIABLE.exec(declaration.value)?.[1] ?? '');
      for (const [index, value] of channelsOf(declaration.value)?.entries() ?? [])
        declaration.cloneBefore({ prop: `${name}-${CHANNELS[index]}`, value });
    });
}

const AT_REST: Record<string, string> = { translate: '0', rotate: '0deg', scale: '1' };
const MOVES = Object.keys(AT_REST);

/** `translate`, `rotate` and `scale` as one `transform`. Variables let separate rules set one each. */
function mergeTransforms(sheet: Root): void {
  const asFunction = ({ prop, value }: Declaration) =>
    `${prop}(${postcss.list.space(value === 'none' ? `${AT_REST[prop]}` : value)})`;
  sheet.walkRules((rule) => {
    const own = rule.nodes.filter(
      (node): node is Declaration => node.type === 'decl' && node.prop in AT_REST,
    );
    if (own.length === 0) return;
    const isKeyframe = rule.parent?.type === 'atrule' && /keyframes$/.test(rule.parent.name);
    const parts = MOVES.map((move) => {
      const declaration = isKeyframe && own.find(({ prop }) => prop === move);
      return declaration ? asFunction(declaration) : `var(--own-${move}, ${move}(${AT_REST[move]}))`;
    });
    rule.walkDecls('transform', (declaration) => {
      if (declaration.value !== 'none') parts.push(declaration.value);
      declaration.remove();
    });
    rule.append({ prop: 'transform', value: parts.join(' ') });
    for (const declaration of own) {
      if (isKeyframe) declaration.remove();
      else declaration.assign({ prop: `--own-${declaration.prop}`, value: asFunction(declaration) });
    }
  });
  sheet.walkDecls(/^(transition|transition-property|will-change)$/, (declaration) => {
    declaration.value = declaration.value.replace(/\b(translate|rotate|scale)\b/g, 'transform');
  });
  // Variables are inherited, and these properties are not.
  sheet.append(`@layer base{*,::before,::after{${MOVES.map((move) => `--own-${move}:initial`).join(';')}}}`);
}

export async function forOlderBrowsers(css: string): Promise<string> {
  const sheet = postcss.parse(css);
  for (const step of [replaceUnits, listContainers, replaceColourMixes, mergeTransforms]) step(sheet);
  const preset = presetEnv({ enableClientSidePolyfills: true, preserve: false });
  return (await postcss(preset).process(sheet.toString(), { from: undefined })).css;
}
