// What the oldest browsers in package.json's `browserslist` lack, according to MDN's data.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

export const features = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The list is newest first, so each browser keeps its last version. */
const OLDEST = Object.fromEntries(
  browserslist().map((entry) => {
    const [name, version] = entry.split(' ');
    return [name === 'ios_saf' ? 'safari_ios' : name, Number.parseFloat(version)];
  }),
);

const numberOf = (version) => Number.parseFloat(String(version).replace('≤', ''));

/** The oldest browsers that lack one of MDN's features, even with a prefix. */
export const lackedBy = (feature) =>
  Object.keys(OLDEST).filter(
    (name) =>
      feature?.__compat &&
      ![feature.__compat.support[name]]
        .flat()
        .some(
          ({ version_added, version_removed, flags }) =>
            !flags && numberOf(version_added) <= OLDEST[name] && !(numberOf(version_removed) <= OLDEST[name]),
        ),
  );

const lacking = Object.entries({ ...features.api, ...features.javascript.builtins }).flatMap(
  ([owner, members]) => [
    ...(lackedBy(members).length > 0 ? [[owner]] : []),
    ...Object.keys(members)
      .filter((member) => /^[a-zA-Z]+(_static)?$/.test(member) && lackedBy(members[member]).length > 0)
      .map((member) => [owner, member.replace('_static', '')]),
  ],
);

function remove(paths) {
  const typedArray = Object.getPrototypeOf(Int8Array);
  const owners = (name) => {
    const owner = name === 'TypedArray' ? typedArray : globalThis[name];
    return [owner, owner?.prototype, /^(Window|WorkerGlobalScope)$/.test(name) && globalThis].filter(Boolean);
  };
  const doomed = paths.flatMap(([name, member]) =>
    member ? owners(name).map((owner) => [owner, member]) : [[globalThis, name]],
  );
  if (globalThis.document) {
    // A browser without dialogs takes them for unknown elements, which Chromium cannot be made to do.
    for (const member of Object.getOwnPropertyNames(HTMLDialogElement.prototype))
      doomed.push([HTMLDialogElement.prototype, member]);
    Object.setPrototypeOf(HTMLDialogElement.prototype, HTMLUnknownElement.prototype);
  }
  for (const [owner, member] of doomed) Reflect.deleteProperty(owner, member);
}

/** Takes from a Chromium context, and from its workers, every built-in that any of the oldest browsers lacks. */
export async function makeOld(context) {
  const script = `(${remove})(${JSON.stringify(lacking)});`;
  await context.addInitScript(script);
  await context.route('**/*-worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
