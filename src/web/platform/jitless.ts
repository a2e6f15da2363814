// zod compiles schemas with `new Function`, and even its probe for that is reported by the content
// security policy. This is `z.config({ jitless: true })` without loading zod on the first page.
const scope = globalThis as { __zod_globalConfig?: object };
scope.__zod_globalConfig = Object.assign(scope.__zod_globalConfig ?? {}, { jitless: true });
