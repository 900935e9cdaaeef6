/** The address of the folder that the studio is served from. */
export const SITE = new URL('.', location.href).href;
