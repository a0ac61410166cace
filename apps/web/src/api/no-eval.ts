// Otherwise zod probes for `new Function`, which the content security policy reports as a violation. It reads its
// settings from here when it loads, which is after the first picture.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
