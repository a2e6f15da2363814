// Builds for the browsers that package.json's `browserslist` names. Today's browsers load only a short check, which
// gives older ones their polyfills and a stylesheet of their own.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import browserslist from 'browserslist';
import toBuildTargets from 'browserslist-to-esbuild';
import coreJs from 'core-js-compat';
import { build, type Plugin, type Rolldown } from 'vite';
import { forOlderBrowsers } from './styles.ts';

interface Asset {
  readonly name: string;
  readonly source: string;
}

const pathOf = (file: string) =>
  fileURLToPath(new URL(`../../src/web/older-browsers/${file}`, import.meta.url));
const read = (file: string) => readFileSync(pathOf(file), 'utf8');
const target = toBuildTargets(browserslist());

/** Named after its content, because the server lets browsers keep assets for ever. */
function asset(name: string, source: string): Asset {
  const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);
  return { name: name.replace('.', `-${hash}.`), source };
}

/** These replace working methods, for rare cases, with far slower ones. The bots would feel it. */
const SLOW_REPAIRS = [
  'es.array.push',
  'es.array.unshift',
  'es.array.includes',
  'es.json.parse',
  'es.json.stringify',
];

function coreJsImports(): string {
  const { list } = coreJs({ targets: browserslist(), modules: 'core-js/stable', exclude: SLOW_REPAIRS });
  return list.map((name) => `import 'core-js/modules/${name}.js';`).join('');
}

/** A classic script, which unlike a module can be made to run before the app. */
async function bundleScript(file: string, prefix = ''): Promise<Asset> {
  const entry = pathOf(file);
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [{ name: 'prefix', transform: (code, id) => (id.endsWith(`/${file}`) ? prefix + code : null) }],
    build: { write: false, target, lib: { entry, formats: ['iife'], name: 'unused' } },
  })) as [Rolldown.RolldownOutput];
  return asset(file.replace(/\.\w+$/, '.js'), output[0].code);
}

export function olderBrowsers(): Plugin {
  let builtIns: Asset;
  let elements: Asset;
  const loadBuiltIns = () => read('load-built-ins.js').replaceAll('BUILT_INS_JS', builtIns.name);
  return {
    name: 'older-browsers',
    apply: 'build',
    enforce: 'post',
    async config() {
      builtIns = await bundleScript('built-ins.ts', coreJsImports());
      elements = await bundleScript('elements.js');
      return {
        // Layers can be rewritten only with every rule in sight, so there is one stylesheet.
        build: { target, cssCodeSplit: false },
        worker: { format: 'iife', rolldownOptions: { output: { postBanner: loadBuiltIns() } } },
      };
    },
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const find = (ending: string) =>
          Object.values(bundle).find(({ fileName }) => fileName.endsWith(ending)) as Rolldown.OutputAsset;
        const styles = asset('older.css', await forOlderBrowsers(read('elements.css') + find('.css').source));
        const checkPage = read('check-page.js')
          .replace('STYLES_CSS', styles.name)
          .replace('ELEMENTS_JS', elements.name);
        const check = asset('check-browser.js', loadBuiltIns() + checkPage);
        for (const { name, source } of [builtIns, elements, styles, check])
          this.emitFile({ type: 'asset', fileName: `assets/${name}`, source });

        // Modules run in the order of their tags, so the app's goes after whatever the check writes.
        const page = find('index.html');
        const [app = ''] = /<script type="module".*?<\/script>/.exec(`${page.source}`) ?? [];
        page.source = `${page.source}`
          .replace(app, '')
          .replace('</head>', `<script src="./assets/${check.name}"></script>\n${app}\n</head>`);
      },
    },
  };
}
