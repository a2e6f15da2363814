/** 128 unpredictable bits as hex. `crypto.randomUUID` is missing on plain http. */
export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
